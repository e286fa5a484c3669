package app.hanoi

import android.media.AudioAttributes.USAGE_ALARM
import android.media.AudioAttributes.USAGE_NOTIFICATION_RINGTONE
import android.media.AudioManager
import android.media.AudioPlaybackConfiguration

/** Hears a call or an alarm. Its banner neither pauses the app nor takes the focus, and this needs no permission. */
class Ringing(private val heard: () -> Unit) : AudioManager.AudioPlaybackCallback() {
    override fun onPlaybackConfigChanged(playing: List<AudioPlaybackConfiguration>) {
        if (playing.any { it.audioAttributes.usage in setOf(USAGE_NOTIFICATION_RINGTONE, USAGE_ALARM) }) heard()
    }
}
