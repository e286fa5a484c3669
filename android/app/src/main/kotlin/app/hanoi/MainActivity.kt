package app.hanoi

import android.content.Intent
import android.content.res.Configuration
import android.media.AudioManager
import android.os.Bundle
import android.view.KeyEvent
import android.view.WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
import android.view.WindowManager.LayoutParams.FLAG_SECURE
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import androidx.core.content.getSystemService
import androidx.core.graphics.drawable.toDrawable
import app.hanoi.effects.Picking
import app.hanoi.ui.HanoiTheme
import app.hanoi.ui.LocalSession
import app.hanoi.ui.Shell
import uniffi.hanoi_core.Event
import uniffi.hanoi_core.Palette

/** Shows the session, and reports to it the life cycle, the configuration and keys. */
class MainActivity : ComponentActivity() {
    private val session: Session get() = Session.of(this)
    private val ringing = Ringing { session.send(Event.Distracted) }

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        val leftOpen = savedInstanceState?.takeIf { Session.current == null }?.let(Picking::readFrom)
        Session.of(this, keepCache = leftOpen is Picking.Save).effects.attach(this)
        leftOpen?.let(session.effects::resume)
        // A task that was swiped away took its picker with it.
        if (savedInstanceState == null) session.effects.errands.finish()
        volumeControlStream = AudioManager.STREAM_MUSIC
        reportSystem()
        // A new activity for an old task still carries the link that first opened it.
        val isRelaunch = savedInstanceState != null || intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0
        if (!isRelaunch) openLink(intent)
        dressWindow(session.view.palette)
        setContent {
            val view = session.view
            LaunchedEffect(view.palette) { dressWindow(view.palette) }
            LaunchedEffect(view.keepScreenOn) { setWindowFlag(FLAG_KEEP_SCREEN_ON, view.keepScreenOn) }
            LaunchedEffect(view.confidential) { setWindowFlag(FLAG_SECURE, view.confidential) }
            CompositionLocalProvider(LocalSession provides session) {
                HanoiTheme(view.palette, view.language) { Shell(view) }
            }
        }
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        openLink(intent)
    }

    override fun onResume() {
        super.onResume()
        reportSystem()
        session.send(Event.Foreground)
        getSystemService<AudioManager>()?.registerAudioPlaybackCallback(ringing, null)
    }

    override fun onPause() {
        super.onPause()
        getSystemService<AudioManager>()?.unregisterAudioPlaybackCallback(ringing)
        if (!isChangingConfigurations) session.send(Event.Background)
    }

    override fun onWindowFocusChanged(hasFocus: Boolean) {
        super.onWindowFocusChanged(hasFocus)
        if (!hasFocus) session.send(Event.Distracted)
    }

    override fun onSaveInstanceState(outState: Bundle) {
        super.onSaveInstanceState(outState)
        session.effects.errands.picking?.writeTo(outState)
    }

    override fun onConfigurationChanged(newConfig: Configuration) {
        super.onConfigurationChanged(newConfig)
        reportSystem()
        dressWindow(session.view.palette)
    }

    /** Gets only the keys that no focused control has used. */
    override fun onKeyDown(keyCode: Int, event: KeyEvent): Boolean {
        val command = event.isCtrlPressed || event.isMetaPressed
        val typed = event.getUnicodeChar(event.metaState and (KeyEvent.META_SHIFT_MASK or KeyEvent.META_NUM_LOCK_ON))
        val character = when {
            keyCode == KeyEvent.KEYCODE_ESCAPE -> "\u001b"
            typed > ' '.code -> Character.toChars(typed).concatToString()
            else -> return super.onKeyDown(keyCode, event)
        }
        // A held key would lift and drop a disk over and over.
        if (event.repeatCount == 0 || command) {
            session.send(Event.Key(character, command, event.isShiftPressed), event.eventTime.toULong())
        }
        return true
    }

    private fun openLink(intent: Intent) {
        intent.dataString?.let { session.send(Event.Link(it)) }
    }

    private fun reportSystem() {
        session.reportSystemState()
        // Only the activity's configuration knows the size of a window that shares the screen.
        with(resources.configuration) { session.send(Event.Resized(screenWidthDp.toFloat(), screenHeightDp.toFloat())) }
    }

    private fun setWindowFlag(flag: Int, on: Boolean): Unit = window.setFlags(if (on) flag else 0, flag)

    private fun dressWindow(palette: Palette) {
        // The first style given is applied again at each rotation, so it must hold nothing of one palette.
        val clear = SystemBarStyle.auto(0, 0) { session.view.palette.dark }
        enableEdgeToEdge(clear, clear)
        window.setBackgroundDrawable(palette.paper.toInt().toDrawable())
    }
}
