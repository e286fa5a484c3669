package app.hanoi

import android.view.KeyEvent
import android.view.accessibility.AccessibilityManager
import android.view.accessibility.AccessibilityNodeInfo
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.node.RootForTest
import androidx.core.content.getSystemService
import androidx.core.view.allViews
import app.hanoi.harness.Device
import app.hanoi.harness.drag
import app.hanoi.harness.dragMoves
import app.hanoi.harness.find
import app.hanoi.harness.movesShown
import app.hanoi.harness.peg
import app.hanoi.harness.pegs
import app.hanoi.harness.press
import app.hanoi.harness.pressKeys
import app.hanoi.harness.solution
import app.hanoi.harness.tap
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config

/** Each way of moving wins by itself, on the oldest Android and the newest. */
@RunWith(RobolectricTestRunner::class)
@Config(sdk = [26, 36])
class WinTest {
    @get:Rule val device = Device()

    private fun Device.assertWon(words: String = "7 moves, the minimum") {
        pass(1200)
        find(words)
    }

    @Test
    fun byDrags() = device {
        solution(3).forEach(::dragMoves)
        assertWon()
        tap("Play 4 disks")
        find("Peg A: disks 4, 3, 2, 1")
        assertEquals("0", movesShown())
    }

    @Test
    fun byTapsThatWobble() = device {
        for (letter in solution(3).joinToString("")) drag(peg(letter), peg(letter) + Offset(4f, 4f) * density)
        assertWon()
    }

    @Test
    fun byKeys() = device {
        pressKeys("13 12 32")
        press(KeyEvent.KEYCODE_Z, KeyEvent.META_CTRL_ON or KeyEvent.META_CTRL_LEFT_ON)
        assertEquals("2", movesShown())
        pressKeys("R A")
        press(KeyEvent.KEYCODE_ESCAPE)
        pressKeys("AC BA BC AC")
        assertWon()
    }

    @Test
    fun byAScreenReaderInPortuguese() = device {
        configure("pt-rBR")
        val service = shadowOf(application.getSystemService(AccessibilityManager::class.java))
        service.setEnabled(true)
        service.setTouchExplorationEnabled(true)
        val provider = windows.last().allViews.first { it is RootForTest }.accessibilityNodeProvider
        fun doubleTap(letter: Char) {
            val id = pegs()[letter - 'A'].id
            val spoken = provider.createAccessibilityNodeInfo(id)?.contentDescription
            assertTrue("$spoken", "$spoken".startsWith("Pino $letter"))
            assertTrue(provider.performAction(id, AccessibilityNodeInfo.ACTION_CLICK, null))
            pass(100)
        }

        "ACAC".forEach(::doubleTap)
        solution(3).drop(1).joinToString("").forEach(::doubleTap)
        assertWon("7 jogadas")
        val said = service.sentAccessibilityEvents.flatMap { it.text.orEmpty() }.joinToString(" ")
        for (words in listOf("Segurando o disco 1", "O disco 2 é grande demais", "Disco 3 de A para C", "7 jogadas")) {
            assertTrue("\"$words\" is not in: $said", words in said)
        }
    }

    @Test
    fun acrossAKillAfterEveryMove() = device {
        for (move in solution(3)) {
            dragMoves(move)
            kill()
        }
        assertWon()
    }
}
