package app.hanoi

import app.hanoi.harness.board
import app.hanoi.harness.game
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
import uniffi.hanoi_core.Event
import uniffi.hanoi_core.Finger
import uniffi.hanoi_core.Input
import uniffi.hanoi_core.TouchPhase

/** One recorded list of events shows the same words here as in the snapshot that Rust wrote. */
class RecordingTest {
    @get:Rule val home = TemporaryFolder()

    @Test
    fun everyEventBringsTheWordsOfItsSnapshot() = openCore(home.root).use { app ->
        val sections = workspace.resolve("tests/fixtures/recording/screens.snap").readText().split("\n@ ").drop(1)
        assertTrue(sections.size > 20)
        for (section in sections.map { it.lines() }) {
            val fields = section[0].split('\t')
            val reply = app.dispatch(event(app, fields[1], fields.drop(2)), fields[0].toULong())
            val shown = strings(listOf(reply.effects, app.page(app.view().stack.last())))
            val news = section.filter { it.startsWith("+") || it.startsWith("!") }.flatMap { it.split('\t').drop(1) }
            assertEquals(section[0], emptyList<String>(), news - shown.toSet())
        }
    }

    private fun event(app: HanoiApp, verb: String, args: List<String>): Event = when (verb) {
        "foreground" -> Event.Foreground
        "background" -> Event.Background
        "tick" -> Event.Tick
        "locale" -> Event.SystemChanged(plainSystemState(args[0]))
        "size" -> Event.Resized(args[0].toFloat(), args[1].toFloat())
        "tab" -> Event.SelectTab(app.view().tabs[args[0].toInt()].id)
        "pop" -> Event.Pop(app.view().stack.last())
        "key" -> keyEvent(args[0].single())
        "press" -> Event.Control(args[0], Input.Press)
        "flag" -> Event.Control(args[0], Input.Flag(args[1] == "1"))
        "index" -> Event.Control(args[0], Input.Index(args[1].toUInt()))
        "touch" -> Event.Touch(app.game.board, finger(args))
        else -> error("no such event: $verb")
    }

    private fun finger(args: List<String>) =
        Finger(1u, TouchPhase.valueOf(args[0].uppercase()), args[1].toFloat(), args[2].toFloat(), 360f, 480f)

    private fun strings(value: Any?): List<String> = when (value) {
        is String -> listOf(value)

        is List<*> -> value.flatMap(::strings)

        else -> value?.javaClass?.methods.orEmpty().filter { it.name.startsWith("component") }.flatMap {
            strings(it.invoke(value))
        }
    }
}
