package app.hanoi

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.node.RootForTest
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowCompat
import androidx.core.view.WindowInsetsCompat
import androidx.core.view.allViews
import app.hanoi.harness.Device
import app.hanoi.harness.blocks
import app.hanoi.harness.dragMoves
import app.hanoi.harness.explore
import app.hanoi.harness.faults
import app.hanoi.harness.figures
import app.hanoi.harness.find
import app.hanoi.harness.get
import app.hanoi.harness.isControl
import app.hanoi.harness.movesShown
import app.hanoi.harness.nodes
import app.hanoi.harness.place
import app.hanoi.harness.pressKeys
import app.hanoi.harness.scroll
import app.hanoi.harness.stack
import app.hanoi.harness.tap
import app.hanoi.harness.texts
import app.hanoi.harness.type
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import uniffi.hanoi_core.BlockKind
import uniffi.hanoi_core.Event

@RunWith(RobolectricTestRunner::class)
class LayoutTest {
    @get:Rule val device = Device()

    private fun Device.assertControlsWithin(area: Rect) {
        for (control in nodes().filter { it.isControl }) {
            val seen = control.boundsInWindow
            assertTrue(
                "${control.texts} at $seen leaves $area",
                seen.isEmpty || area.inflate(1f).intersect(seen) == seen,
            )
        }
    }

    @Test
    fun theGameSurvivesRotationAndANewActivity() = device {
        dragMoves("AC AB")
        pass(3000)
        resize(852, 393)
        recreate()
        find("Moves 2 · Minimum 7 · Time 0:03")
        resize(393, 852)
        assertEquals("2", movesShown())
        assertEquals("0:03", find("Time").texts.first())
        tap("Undo")
        find("Peg A: disks 3, 2,")
    }

    @Test
    fun everyPageSurvivesRotationAndANewActivity() = device {
        var fields = 0
        explore { route, page ->
            val field = page.blocks.filterIsInstance<BlockKind.Field>().firstOrNull()
            field?.let { type(it.label, "12").also { fields++ } }
            resize(852, 393)
            assertEquals(page.title, emptyList<String>(), faults())
            recreate()
            resize(393, 852)
            assertEquals(route, session.view.stack.last())
            if (page.titleBar) find(page.title)
            field?.let {
                assertEquals(
                    "12",
                    find(it.label) {
                        SemanticsActions.SetText in it.config
                    }[SemanticsProperties.EditableText]?.text,
                )
            }
        }
        assertTrue("no field was tried", fields > 0)
    }

    @Test
    fun everyPageFitsASmallPhoneAtTwiceTheFontSize() = device { checkEveryPage("pt-rPT") }

    @Test
    fun everyPageFitsInTheLanguageWithTheLongestWords() = device { checkEveryPage("de") }

    private fun Device.checkEveryPage(language: String) {
        configure(language)
        resize(320, 2400)
        scaleFont(2f)
        val faults = faults().toMutableSet()
        var pages = 0
        explore { _, page ->
            pages++
            do faults += faults().map { "${page.title}: $it" } while (scroll(2000f))
        }
        assertEquals(emptySet<String>(), faults)
        assertTrue("only $pages pages were found", pages > 12)
    }

    @Test
    fun theLargestCountShowsWholeAtTwiceTheFontSize() = device {
        configure("pt-rBR")
        resize(320, 568)
        scaleFont(2f)
        tap("Resolver")
        tap("Calculadora")
        find("Dificuldade") { it.isControl }[SemanticsActions.SetProgress]?.action?.invoke(1f)
        pass(100)
        find("18.446.744.073.709.551.615")
        val number = nodes(merged = false).first { "18.446.744.073.709.551.615" in it.texts }
        assertTrue("${number.boundsInWindow}", number.boundsInWindow.right <= (320 - 24) * density)
        assertEquals(emptyList<String>(), faults())
    }

    @Test
    fun fifteenDisksArePlayableInEveryWindow() = device {
        pressKeys("+".repeat(13) + "-+")
        find("15 disks")
        val windows = listOf(320 to 568, 568 to 320, 360 to 340, 756 to 904, 852 to 393, 800 to 1280, 1280 to 800)
        for ((font, window) in listOf(1f, 2f).flatMap { font -> windows.map { font to it } }) {
            val (width, height) = window
            resize(width, height)
            scaleFont(font)
            val board = figures().single().place
            val share = board.width * board.height / (width * height * density * density)
            assertTrue("the board has $share of $window at font $font", share > 0.3f)
            assertEquals("$window", emptyList<String>(), faults())
            assertControlsWithin(Rect(0f, 0f, width * density, height * density))
            dragMoves("AC")
            find("Peg C, the goal: disk 1")
            tap("Undo")
            find("Peg C, the goal: empty")
        }
    }

    @Test
    fun barsAndACutOutCoverNoControl() = device {
        for ((width, height) in listOf(393 to 852, 852 to 393, 1280 to 800)) {
            resize(width, height)
            val sideways = width > height
            val bars = if (sideways) Insets.of(0, 60, 96, 0) else Insets.of(0, 60, 0, 96)
            val cutOut = if (sideways) Insets.of(90, 0, 0, 0) else Insets.of(0, 90, 0, 0)
            val insets = WindowInsetsCompat.Builder()
                .setInsets(WindowInsetsCompat.Type.systemBars(), bars)
                .setInsets(WindowInsetsCompat.Type.displayCutout(), cutOut)
                .build()
            val safe = Insets.max(bars, cutOut).run {
                Rect(left.toFloat(), top.toFloat(), width * density - right, height * density - bottom)
            }
            for (tab in session.view.tabs) {
                session.send(Event.SelectTab(tab.id))
                pass(100)
                ViewCompat.dispatchApplyWindowInsets(windows.last().allViews.first { it is RootForTest }, insets)
                pass(100)
                assertControlsWithin(safe)
            }
        }
    }

    @Test
    fun everythingFollowsDarkModeInTheMiddleOfAGame() = device {
        dragMoves("AC")
        for (dark in listOf(false, true, false)) {
            configure(if (dark) "night" else "notnight")
            val picture = screenshot()
            val sky = figures().single().place.run { topLeft + Offset(4f, height / 4) }
            for ((x, y) in listOf(2 to 2, sky.x.toInt() to sky.y.toInt(), 2 to picture.height - 2)) {
                assertEquals("at $x, $y", dark, Color(picture.getPixel(x, y)).red < 0.4f)
            }
            val bars = WindowCompat.getInsetsController(activity.window, activity.window.decorView)
            assertEquals(
                listOf(!dark, !dark),
                listOf(bars.isAppearanceLightStatusBars, bars.isAppearanceLightNavigationBars),
            )
            assertEquals("1", movesShown())
        }
    }
}
