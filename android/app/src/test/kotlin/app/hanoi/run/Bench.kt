package app.hanoi.run

import app.hanoi.harness.Explorer
import app.hanoi.harness.blocks
import app.hanoi.harness.board
import app.hanoi.harness.explore
import app.hanoi.harness.game
import app.hanoi.harness.keyEvent
import app.hanoi.harness.moves
import app.hanoi.harness.openCore
import app.hanoi.harness.solution
import app.hanoi.harness.stack
import app.hanoi.harness.toolbar
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import uniffi.hanoi_bindings.HanoiApp
import uniffi.hanoi_bindings.HeldFrame
import uniffi.hanoi_core.BlockKind
import uniffi.hanoi_core.Effect
import uniffi.hanoi_core.Event
import uniffi.hanoi_core.Finger
import uniffi.hanoi_core.Input
import uniffi.hanoi_core.Page
import uniffi.hanoi_core.PaneBody
import uniffi.hanoi_core.Reply
import uniffi.hanoi_core.TabId
import uniffi.hanoi_core.TouchPhase
import java.io.File
import java.util.Locale
import kotlin.system.measureNanoTime

/** What the core costs a shell: each call from Kotlin, through JNA, with its reply decoded. */
class Bench {
    @get:Rule val folders = TemporaryFolder()
    private var now = 0uL

    private fun HanoiApp.send(event: Event): Reply {
        now += 16u
        val reply = dispatch(event, now)
        for (effect in reply.effects) {
            if (effect is Effect.Authenticate) send(Event.Control(effect.reply, Input.Flag(true)))
            if (effect is Effect.StartJob) {
                takeJob()?.use { job -> while (job.step()) continue }
                send(Event.JobAdvanced)
            }
        }
        return reply
    }

    private fun fifteenDisks(home: File = folders.newFolder()) = openCore(home).apply {
        send(Event.Foreground)
        repeat(14) { send(keyEvent('+')) }
        assertEquals("15 disks", game.toolbar?.title)
    }

    private inline fun micros(action: () -> Unit) = measureNanoTime(action) / 1000.0

    /** Runs `action` to warm the JVM up, and as often again to time it. */
    private fun samples(count: Int, action: () -> Unit) = List(count * 2) { micros(action) }.drop(count)

    private fun report(name: String, times: List<Double>) = times.sorted().let {
        println(
            "%-56s median %8.1f us   95%% %8.1f us".format(Locale.ROOT, name, it[it.size / 2], it[it.size * 95 / 100]),
        )
    }

    @Test
    fun moves() {
        val times = List(2) {
            fifteenDisks().use { app ->
                solution(15).map { (from, to) ->
                    app.send(keyEvent(from))
                    micros { app.page(app.send(keyEvent(to)).view!!.stack.last()) }
                }.also { check("32,767 moves" in (app.game.panes[0].body as PaneBody.Stage).description) }
            }
        }.last()
        for (first in listOf(10, 30_000)) {
            report(
                "A move and its page at 15 disks, from move $first",
                times.subList(
                    first,
                    first + 500,
                ),
            )
        }
    }

    private operator fun String.component1() = this[0]

    private operator fun String.component2() = this[1]

    @Test
    fun frames() = fifteenDisks().use { app ->
        val board = app.game.board
        var held = HeldFrame()
        fun frame() = app.frame(board, 393f, 560f, held, now).also { held = it.held }
        fun finger(phase: TouchPhase, x: Float) = app.send(Event.Touch(board, Finger(1u, phase, x, 300f, 393f, 560f)))
        var played = 0
        for (upTo in listOf(10, 30_000)) {
            solution(15).subList(played, upTo).joinToString("").forEach { app.send(keyEvent(it)) }
            played = upTo
            now += 1000u
            val from = if (upTo == 10) 75f else 318f
            finger(TouchPhase.DOWN, from)
            fun drag() = finger(TouchPhase.DRAG, 50f + (now % 290u).toFloat())
            report("A drag's touch at move $upTo", samples(20_000) { drag() })
            val frames = List(40_000) {
                drag()
                micros { check(frame().moving.isNotEmpty()) { "no disk is held" } }
            }
            report("A drag's frame at move $upTo", frames.drop(20_000))
            finger(TouchPhase.CANCEL, from)
        }
        report("A whole frame", samples(5_000) { app.frame(board, 393f, 560f, HeldFrame(), now) })
        report("The board's touch and screen-reader map", samples(5_000) { app.figureMap(board, 393f, 560f) })
    }

    @Test
    fun race() = openCore(folders.newFolder()).use { app ->
        fun shown() = app.page(app.view().stack.last())
        fun press(action: String) = app.send(Event.Control(action, Input.Press))
        app.send(Event.Foreground)
        app.send(Event.SelectTab(TabId.PUZZLES))
        val cards = shown().blocks.filterIsInstance<BlockKind.Figure>()
        press(cards.flatMap { app.figureMap(it.figure, 360f, 300f).hotspots }.first { "Race" in it.label }.action)
        repeat(5) { press(shown().blocks.filterIsInstance<BlockKind.Stepper>().single().more.action) }
        press(shown().blocks.filterIsInstance<BlockKind.Buttons>().single().buttons.single().action)
        now += 4000u
        val boards = shown().board
        val pegs = app.figureMap(boards, 1280f, 680f).nodes.filter { "Peg A" in it.label }.map { it.area }
        fun fingers(phase: TouchPhase) = pegs.forEachIndexed { id, peg ->
            val x = peg.x + peg.width / 2 + if (phase == TouchPhase.DOWN) 0f else (now % 290u).toFloat()
            app.send(Event.Touch(boards, Finger(id.toULong(), phase, x, peg.y + peg.height / 2, 1280f, 680f)))
        }
        fingers(TouchPhase.DOWN)
        var held = HeldFrame()
        val frames = List(40_000) {
            fingers(TouchPhase.DRAG)
            micros { held = app.frame(boards, 1280f, 680f, held, now).also { check(it.moving.isNotEmpty()) }.held }
        }
        report("A race's frame, with two disks held", frames.drop(20_000))
    }

    @Test
    fun pages() = fifteenDisks().use { app ->
        // After four hints, Review opens without a question.
        (solution(15).take(29_996).joinToString("") + "ssss").forEach { app.send(keyEvent(it)) }
        val events = mutableListOf<Double>()
        val explorer = Explorer(app::view, app::page, { app.figureMap(it, 360f, 300f) }) { event ->
            var jobs = false
            val time = micros { jobs = Effect.StartJob in app.send(event).effects }
            if (!jobs) events += time
        }
        explorer.explore { route, page ->
            if (page.title == "Review") assertEquals("30,000", app.game.moves.value)
            report("Page: ${page.title}", samples(500) { app.page(route) })
            val figures = page.blocks.filterIsInstance<BlockKind.Figure>()
            if (figures.isNotEmpty()) {
                report(
                    "  its figures, whole",
                    samples(200) {
                        figures.forEach { app.frame(it.figure, 360f, 300f, HeldFrame(), now) }
                    },
                )
            }
        }
        report("Opening or closing a page, first time", events)
    }

    @Test
    fun opening() {
        val home = folders.newFolder()
        fifteenDisks(home).use { app -> repeat(50_000) { "ABBA".forEach { app.send(keyEvent(it)) } } }
        report(
            "Opening a game of 100,000 moves",
            List(40) {
                lateinit var app: HanoiApp
                micros { app = openCore(home).apply { send(Event.Foreground) } }
                    .also { app.use { assertEquals("100,000", it.game.moves.value) } }
            },
        )
    }
}
