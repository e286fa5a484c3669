# Builds both apps with the official tools, and wins a game in each.
name: Phones

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  HANOI_SITE: ${{ vars.HANOI_SITE }}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ios:
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: brew install xcodegen actionlint
      - name: Win a game in a simulator
        run: cargo xtask ios --ui-test
      - name: Build for a device
        run: >-
          xcodebuild -project ios/Hanoi.xcodeproj -scheme Hanoi -configuration Release
          -destination generic/platform=iOS CODE_SIGNING_ALLOWED=NO build
      - run: cargo xtask test ios
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: ios-test-results
          path: target/xcode/Logs/Test

  android:
    # The image has Android's SDK and NDK.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - run: cargo xtask android
      - uses: actions/upload-artifact@v4
        with:
          name: apk
          path: dist/hanoi.apk

  android-emulator:
    needs: android
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        api-level: [26, 36]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: apk
          path: dist
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - name: Win three disks in the release APK
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.api-level }}
          target: google_apis
          arch: x86_64
          script: .github/win-on-android.sh dist/hanoi.apk
