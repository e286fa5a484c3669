package app.hanoi

import android.graphics.Canvas
import android.graphics.Paint
import android.graphics.Path
import android.util.TypedValue
import androidx.compose.ui.geometry.Size
import androidx.core.graphics.createBitmap
import androidx.core.view.WindowCompat
import app.hanoi.figure.MarkPainter
import app.hanoi.harness.Device
import app.hanoi.harness.board
import app.hanoi.harness.game
import app.hanoi.harness.tap
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import uniffi.hanoi_bindings.HeldFrame

/** What the system could do to the app's looks. */
@RunWith(RobolectricTestRunner::class)
@Config(sdk = [26, 36])
class LookTest {
    @get:Rule val device = Device()

    @Test
    fun theSystemsBarsKeepAChosenThemeThroughARotation() = device {
        fun darkIcons() = WindowCompat.getInsetsController(activity.window, activity.window.decorView).run {
            listOf(isAppearanceLightStatusBars, isAppearanceLightNavigationBars)
        }
        assertEquals(listOf(true, true), darkIcons())
        listOf("More", "Settings", "Dark").forEach(::tap)
        resize(852, 393)
        // A phone tells the views after the activity.
        activity.window.decorView.dispatchConfigurationChanged(activity.resources.configuration)
        assertEquals(listOf(false, false), darkIcons())
    }

    @Test
    @Config(sdk = [36], qualifiers = "+night")
    fun atNightTheThemeGivesThePhoneNoCauseToInvertIt() = device {
        for (attribute in listOf(android.R.attr.isLightTheme, android.R.attr.forceDarkAllowed)) {
            val value = TypedValue()
            assertTrue(activity.theme.resolveAttribute(attribute, value, true))
            assertEquals(0, value.data)
        }
    }

    @Test
    @Suppress("DEPRECATION")
    fun noPathIsDrawnOnAScaledCanvas() = device {
        val unscaled = mutableSetOf<Boolean>()
        val canvas = object : Canvas(createBitmap(900, 1200)) {
            override fun drawPath(path: Path, paint: Paint) {
                unscaled += matrix.isIdentity
            }
        }
        val frame = session.frame(session.game.board, Size(300f, 400f), HeldFrame())!!
        MarkPainter(3f).paint(canvas, frame.still!! + frame.moving)
        assertEquals(setOf(true), unscaled)
    }
}
