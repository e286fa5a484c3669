package app.hanoi.effects

import android.content.Context
import android.media.AudioAttributes
import android.media.AudioManager
import android.media.SoundPool
import android.util.Log
import androidx.core.content.getSystemService
import app.hanoi.LOG_TAG
import uniffi.hanoi_bindings.soundBank
import java.io.File
import java.io.IOException

/** Plays the core's sounds. It asks for no audio focus, so other apps' music goes on. */
class Sounds(private val context: Context) {
    private val pool: SoundPool = SoundPool.Builder()
        .setMaxStreams(4)
        .setAudioAttributes(AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build())
        .build()

    @Volatile private var samples: List<Int> = emptyList()

    /** Slow: call it off the UI thread. */
    fun load() {
        val folder = File(context.cacheDir, "sounds").apply { mkdirs() }
        // Only a sound at the device's own rate gets the mixer with no delay.
        val rate = context.getSystemService<AudioManager>()?.getProperty(AudioManager.PROPERTY_OUTPUT_SAMPLE_RATE)
        try {
            samples = soundBank(rate?.toUIntOrNull() ?: 48_000u).mapIndexed { index, wav ->
                pool.load(File(folder, "$index.wav").apply { writeBytes(wav) }.path, 1)
            }
        } catch (failure: IOException) {
            Log.w(LOG_TAG, "Playing without sound", failure)
        }
    }

    fun play(index: Int) {
        // Android does not apply silent mode to games' sounds by itself.
        if (context.getSystemService<AudioManager>()?.ringerMode != AudioManager.RINGER_MODE_NORMAL) return
        samples.getOrNull(index)?.let { pool.play(it, 1f, 1f, 0, 0, 1f) }
    }

    fun close(): Unit = pool.release()
}
