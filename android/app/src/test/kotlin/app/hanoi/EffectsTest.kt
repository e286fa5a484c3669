package app.hanoi

import android.app.Activity
import android.content.pm.PackageManager
import android.media.AudioManager
import android.media.AudioManager.PROPERTY_OUTPUT_SAMPLE_RATE
import android.media.SoundPool
import android.view.HapticFeedbackConstants
import android.view.WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
import android.view.WindowManager.LayoutParams.FLAG_SECURE
import app.hanoi.effects.Sounds
import app.hanoi.harness.Device
import app.hanoi.harness.answer
import app.hanoi.harness.dragMoves
import app.hanoi.harness.find
import app.hanoi.harness.seek
import app.hanoi.harness.stack
import app.hanoi.harness.tap
import app.hanoi.harness.unlock
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.util.ReflectionHelpers
import uniffi.hanoi_core.Effect
import java.io.File
import java.nio.ByteBuffer
import java.nio.ByteOrder

@RunWith(RobolectricTestRunner::class)
@Config(sdk = [26, 36])
class EffectsTest {
    @get:Rule val device = Device()

    @Test
    fun soundsLeaveMusicAloneAndObeySilentMode() = device {
        val audio = application.getSystemService(AudioManager::class.java)
        val sounds = ReflectionHelpers.getField<Sounds>(session.effects, "sounds")
        val pool = shadowOf(ReflectionHelpers.getField<SoundPool>(sounds, "pool"))
        fun heard(move: String): Boolean {
            pool.clearPlayed()
            dragMoves(move)
            pass(1000)
            return File(application.cacheDir, "sounds").listFiles().orEmpty().any { pool.wasPathPlayed(it.path) }
        }
        assertTrue(heard("AC"))
        assertNull(shadowOf(audio).lastAudioFocusRequest)
        audio.ringerMode = AudioManager.RINGER_MODE_SILENT
        assertFalse(heard("AB"))
        assertEquals(HapticFeedbackConstants.CONTEXT_CLICK, shadowOf(windows.first()).lastHapticFeedbackPerformed())
    }

    @Test
    fun aLinkIsHandedToTheSystem() = device {
        val system = shadowOf(activity)
        session.effects.perform(Effect.OpenLink("https://example.org/privacy.html"))
        pass(100)
        assertEquals("https://example.org/privacy.html", system.nextStartedActivity.dataString)
    }

    @Test
    fun soundsAreMadeAtTheRateOfTheDevicesMixer() = device {
        val rate = application.getSystemService(AudioManager::class.java).getProperty(PROPERTY_OUTPUT_SAMPLE_RATE)
        pass(100)
        val wav = ByteBuffer.wrap(File(application.cacheDir, "sounds/0.wav").readBytes())
        assertEquals(rate?.toInt() ?: 48_000, wav.order(ByteOrder.LITTLE_ENDIAN).getInt(24))
    }

    @Test
    fun theScreenStaysOnOnlyWhileTheGameSolvesItself() = device {
        fun keptOn() = activity.window.attributes.flags and FLAG_KEEP_SCREEN_ON != 0
        assertFalse(keptOn())
        listOf("Hint", "Solve for me").forEach(::tap)
        assertTrue(keptOn())
        pass(9000)
        find("Solved for you")
        assertFalse(keptOn())
    }

    @Test
    fun resultsOpenOnlyWithTheDevicesCredential() = device {
        tap("More")
        tap("Assessment")
        val closed = session.view.stack
        for (result in listOf(Activity.RESULT_CANCELED, Activity.RESULT_OK)) {
            tap("Results")
            assertEquals(closed, session.view.stack)
            assertTrue("CONFIRM_DEVICE_CREDENTIAL" in answer(result).action.orEmpty())
        }
        assertEquals("Results", session.page(session.view.stack.last())?.title)
        assertNull(seek("Unlock"))
    }

    @Test
    fun resultsStayOutOfThePictureOfRecentApps() = device {
        fun hidden() = activity.window.attributes.flags and FLAG_SECURE != 0
        tap("More")
        tap("Assessment")
        assertFalse(hidden())
        tap("Results")
        unlock()
        assertTrue(hidden())
        tap("Play")
        assertFalse(hidden())
    }

    @Test
    fun theAppAsksForNoPermissionOfTheSystem() = with(device.application) {
        val asked = packageManager.getPackageInfo(packageName, PackageManager.GET_PERMISSIONS).requestedPermissions
        assertEquals(emptyList<String>(), asked.orEmpty().filterNot { it.startsWith(packageName) })
    }
}
