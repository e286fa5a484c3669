package app.hanoi.harness

import uniffi.hanoi_bindings.HanoiApp
import uniffi.hanoi_core.Event
import uniffi.hanoi_core.Folders
import uniffi.hanoi_core.SystemState
import java.io.File

/** The core with no shell around it, on the folders under `home`. */
fun openCore(home: File) = HanoiApp(
    Folders("$home/data", "$home/confidential", "$home/cache"),
    plainSystemState("en"),
    seed = 1u,
    nowMs = 0u,
)

fun plainSystemState(locale: String) = SystemState(listOf(locale), false, false, 1f, 1_800_000_000_000, 0, true, "")

fun keyEvent(character: Char) = Event.Key("$character", command = false, shift = false)

/** The textbook recursion, as moves such as "AC". */
fun solution(disks: Int, from: Char = 'A', to: Char = 'C', via: Char = 'B'): List<String> {
    if (disks == 0) return emptyList()
    return solution(disks - 1, from, via, to) + "$from$to" + solution(disks - 1, via, to, from)
}
