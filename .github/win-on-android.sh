#!/usr/bin/env bash
# Installs a debug-signed release APK on the attached emulator, and wins the first level by keys.
set -euo pipefail

await_text() {
  for _ in $(seq 30); do
    if adb shell 'uiautomator dump /data/local/tmp/screen.xml && cat /data/local/tmp/screen.xml' |
      grep "$1" >/dev/null; then
      return
    fi
    sleep 2
  done
  echo "The screen never said \"$1\"." >&2
  adb logcat -d -s hanoi AndroidRuntime >&2
  return 1
}

adb install "$1"
adb shell am start -W -n app.hanoi.tower.dev/app.hanoi.MainActivity
await_text 'Skip'
for peg in A C; do
  adb shell input keyevent "KEYCODE_$peg"
done
await_text 'Solved'
