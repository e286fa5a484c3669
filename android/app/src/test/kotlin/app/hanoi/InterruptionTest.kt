package app.hanoi

import android.media.AudioAttributes
import android.media.AudioManager
import app.hanoi.harness.Device
import app.hanoi.harness.Fate
import app.hanoi.harness.find
import app.hanoi.harness.longPress
import app.hanoi.harness.place
import app.hanoi.harness.pullShade
import app.hanoi.harness.seek
import app.hanoi.harness.tap
import app.hanoi.harness.type
import app.hanoi.harness.unlock
import org.junit.Assert.assertNull
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config

/** What takes a participant's attention without pausing the app, and a kill behind the credential's prompt. */
@RunWith(RobolectricTestRunner::class)
@Config(sdk = [26, 36])
class InterruptionTest {
    @get:Rule val device = Device()

    private fun Device.startPractice() {
        listOf("More", "Assessment", "Repeated towers").forEach(::tap)
        type("Participant code", "SECRET")
        listOf("Start the sitting", "Start the practice").forEach(::tap)
    }

    private fun Device.play(usage: Int) {
        val sound = AudioAttributes.Builder().setUsage(usage).build()
        shadowOf(application.getSystemService(AudioManager::class.java))
            .setActivePlaybackConfigurationsFor(listOf(sound), true)
        pass(100)
    }

    @Test
    fun theShadeOrARingingCallPausesATrialAndMusicDoesNot() = device {
        startPractice()
        play(AudioAttributes.USAGE_MEDIA)
        assertNull(seek("Paused"))
        pullShade()
        tap("Continue")
        play(AudioAttributes.USAGE_NOTIFICATION_RINGTONE)
        find("Paused")
    }

    @Test
    fun aCredentialGivenToAProcessThatHasEndedOpensNothingAndIsAskedForAgain() = device {
        startPractice()
        for ((each, shown) in listOf(Fate.KILLED to "Paused", Fate.STOPPED to "SECRET")) {
            fate = each
            longPress(find("For the examiner").place.center, 2100)
            tap("End the sitting")
            unlock()
            find(shown)
        }
    }
}
