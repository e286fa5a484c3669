package app.hanoi

import app.hanoi.harness.keyEvent
import app.hanoi.harness.openCore
import app.hanoi.harness.plainSystemState
import app.hanoi.harness.stack
import app.hanoi.harness.workspace
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import uniffi.hanoi_bindings.HanoiApp
import uniffi.hanoi_core.AppView
import uniffi.hanoi_core.Event
import uniffi.hanoi_core.FfiConverterTypeAppView
import uniffi.hanoi_core.FfiConverterTypePage
import uniffi.hanoi_core.FfiConverterTypeReply
import uniffi.hanoi_core.Finger
import uniffi.hanoi_core.Input
import uniffi.hanoi_core.Reply
import uniffi.hanoi_core.TabId
import uniffi.hanoi_core.TouchPhase
import java.nio.ByteBuffer

/** One recorded list of events gives the same views here as in Rust and in Swift. */
class RecordingTest {
    @get:Rule val home = TemporaryFolder()

    private fun lines(name: String) =
        workspace.resolve("tests/fixtures/recording/$name").readLines().filter { it.isNotBlank() && it[0] != '#' }

    @Test
    fun theViewsMatchTheTranscript() = openCore(home.root).use { app ->
        val transcript = lines("events.tsv").map { line ->
            val fields = line.split('\t')
            describe(app, app.dispatch(event(app.view(), fields[1], fields.drop(2)), fields[0].toULong()))
        }
        assertTrue(transcript.size > 20)
        assertEquals(lines("transcript.tsv"), transcript)
    }

    private fun event(view: AppView, verb: String, args: List<String>): Event = when (verb) {
        "foreground" -> Event.Foreground
        "background" -> Event.Background
        "tick" -> Event.Tick
        "locale" -> Event.SystemChanged(plainSystemState(args[0]))
        "tab" -> Event.SelectTab(view.tabs[args[0].toInt()].id)
        "pop" -> Event.Pop(view.stack.last())
        "key" -> keyEvent(args[0].single())
        "press" -> Event.Control(args[0], Input.Press)
        "flag" -> Event.Control(args[0], Input.Flag(args[1] == "1"))
        "index" -> Event.Control(args[0], Input.Index(args[1].toUInt()))
        "touch" -> Event.Touch(view.play.figure, finger(args))
        else -> error("no such event: $verb")
    }

    private fun finger(args: List<String>) =
        Finger(1u, TouchPhase.valueOf(args[0].uppercase()), args[1].toFloat(), args[2].toFloat(), 360f, 480f)

    /** Writing the values back in UniFFI's own encoding lets one hash cover every field. */
    private fun describe(app: HanoiApp, reply: Reply): String {
        val view = app.view()
        val page = if (view.currentTab == TabId.PLAY && view.stack.size == 1) null else app.page(view.stack.last())
        val bytes = ByteBuffer.allocate(1 shl 20)
        FfiConverterTypeReply.write(reply, bytes)
        FfiConverterTypeAppView.write(view, bytes)
        page?.let { FfiConverterTypePage.write(it, bytes) }
        val fnv = bytes.array().take(bytes.position()).fold(0x811c9dc5u) { hash, byte ->
            (hash xor byte.toUByte().toUInt()) * 0x01000193u
        }
        val stats = view.play.stats.joinToString(" ") { it.value }
        return "${page?.title ?: view.play.title}\t$stats\t${fnv.toString(16).padStart(8, '0')}"
    }
}
