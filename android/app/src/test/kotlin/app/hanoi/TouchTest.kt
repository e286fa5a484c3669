package app.hanoi

import android.view.KeyEvent
import android.view.MotionEvent
import androidx.activity.BackEventCompat
import androidx.compose.runtime.Recomposer
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.lerp
import androidx.core.view.allViews
import app.hanoi.harness.Device
import app.hanoi.harness.back
import app.hanoi.harness.dragMoves
import app.hanoi.harness.find
import app.hanoi.harness.hold
import app.hanoi.harness.movesShown
import app.hanoi.harness.peg
import app.hanoi.harness.pegs
import app.hanoi.harness.place
import app.hanoi.harness.press
import app.hanoi.harness.shownTexts
import app.hanoi.harness.tap
import app.hanoi.harness.touch
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.shadows.ShadowTrace
import uniffi.hanoi_core.TabId

@RunWith(RobolectricTestRunner::class)
class TouchTest {
    @get:Rule val device = Device()

    @Test
    fun aSecondFingerDoesNotDisturbADrag() = device {
        val (a, b, c) = "ABC".map(::peg)
        hold(a, c)
        touch(MotionEvent.ACTION_POINTER_DOWN, c, b)
        touch(MotionEvent.ACTION_POINTER_UP, c, b)
        touch(MotionEvent.ACTION_UP, c, thenMs = 100)
        find("Peg C, the goal: disk 1")
        assertEquals("1", movesShown())
    }

    @Test
    fun aCancelledDragMovesNothing() = device {
        hold(peg('A'), peg('C'))
        touch(MotionEvent.ACTION_CANCEL, peg('C'), thenMs = 100)
        assertEquals("0", movesShown())
        dragMoves("AB")
        find("Peg B: disk 1")
    }

    @Test
    fun onlyAMousesMainButtonLiftsADisk() = device {
        for ((button, moves) in listOf(MotionEvent.BUTTON_SECONDARY to "0", MotionEvent.BUTTON_PRIMARY to "1")) {
            touch(MotionEvent.ACTION_DOWN, peg('A'), buttons = button)
            touch(MotionEvent.ACTION_MOVE, peg('C'), buttons = button)
            touch(MotionEvent.ACTION_UP, peg('C'), thenMs = 100, buttons = button)
            assertEquals(moves, movesShown())
        }
    }

    @Test
    fun escapeIsBack() = device {
        tap("More")
        tap("Settings")
        press(KeyEvent.KEYCODE_ESCAPE)
        assertTrue("Vibration" !in shownTexts() && "About" in shownTexts())
    }

    @Test
    fun theBackGestureYieldsToDisksOnTheOuterPegs() = device {
        dragMoves("AC")
        val excluded = windows.last().allViews.flatMap { it.systemGestureExclusionRects }.toList()
        val (left, _, right) = pegs().map { it.place }
        val y = (left.bottom - 80 * density).toInt()
        for (x in listOf(left.left + 16 * density, right.right - 16 * density)) {
            assertTrue("$x, $y is outside $excluded", excluded.any { it.contains(x.toInt(), y) })
        }
    }

    @Test
    fun anIdleBoardDrawsNothing() = device {
        tap("More")
        tap("Settings")
        tap("Show the clock")
        tap("Play")
        val before = framesDrawn
        dragMoves("AC")
        pass(2000)
        assertTrue("the move was not animated", framesDrawn > before + 10)
        val settled = framesDrawn
        pass(10_000)
        assertEquals(settled, framesDrawn)
    }

    @Test
    fun aDragRecomposesNothingAndLaysOutNoText() = device {
        // Compose and the painter both mark their text work for the system's profiler.
        fun texts() = ShadowTrace.getPreviousSections().filter { "Text" in it }
        fun work() = Recomposer.runningRecomposers.value.sumOf { it.changeCount } to texts().size
        val (a, c) = "AC".map(::peg)
        hold(a, a - Offset(0f, 100f))
        pass(1000)
        val (before, frames) = work() to framesDrawn
        for (step in 1..40) touch(MotionEvent.ACTION_MOVE, lerp(a, c, step / 40f))
        assertEquals(before, work())
        assertEquals(frames + 40, framesDrawn)

        touch(MotionEvent.ACTION_UP, c, thenMs = 100)
        assertTrue("the counters miss a move", work().first > before.first && work().second > before.second)
        assertTrue("the counters miss the painter", "measureCaptionText" in texts())
    }

    @Test
    fun theBackGestureShowsThePageBelowAndClosesOnlyWhenItCommits() = device {
        tap("More")
        tap("Settings")
        val gestures = activity.onBackPressedDispatcher
        fun swipe() {
            gestures.dispatchOnBackStarted(BackEventCompat(0f, 400f, 0f, BackEventCompat.EDGE_LEFT))
            gestures.dispatchOnBackProgressed(BackEventCompat(200f, 400f, 0.5f, BackEventCompat.EDGE_LEFT))
            pass(100)
        }
        swipe()
        assertTrue(shownTexts().containsAll(listOf("Vibration", "About")))
        gestures.dispatchOnBackCancelled()
        pass(100)
        assertTrue("Vibration" in shownTexts() && "About" !in shownTexts())
        swipe()
        back()
        assertTrue("Vibration" !in shownTexts() && "About" in shownTexts())
        back()
        assertEquals(TabId.PLAY, session.view.currentTab)
        assertFalse("Back leaves the app from here", gestures.hasEnabledCallbacks())
    }
}
