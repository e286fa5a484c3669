package app.hanoi

import android.annotation.SuppressLint
import android.app.KeyguardManager
import android.content.Context
import android.content.res.Configuration
import android.os.Build
import android.os.Handler
import android.os.Looper
import android.os.SystemClock
import android.provider.Settings
import android.provider.Settings.Global.ANIMATOR_DURATION_SCALE
import android.util.Log
import android.view.animation.AnimationUtils
import androidx.annotation.VisibleForTesting
import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.geometry.Size
import androidx.core.content.getSystemService
import app.hanoi.effects.Effects
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.Dispatchers
import uniffi.hanoi_bindings.FrameUpdate
import uniffi.hanoi_bindings.HanoiApp
import uniffi.hanoi_bindings.HanoiException
import uniffi.hanoi_bindings.HanoiJob
import uniffi.hanoi_bindings.HeldFrame
import uniffi.hanoi_bindings.InternalException
import uniffi.hanoi_core.AppView
import uniffi.hanoi_core.Event
import uniffi.hanoi_core.FigureMap
import uniffi.hanoi_core.Folders
import uniffi.hanoi_core.Input
import uniffi.hanoi_core.Page
import uniffi.hanoi_core.SystemState
import uniffi.hanoi_core.Wake
import java.time.ZonedDateTime
import kotlin.random.Random
import kotlin.random.nextULong

/** The core's `App`, and what it last said. Only the UI thread may call it. */
@Stable
class Session(
    private val context: Context,
    keepCache: Boolean,
    worker: CoroutineDispatcher = Dispatchers.IO,
    private val calendar: () -> ZonedDateTime = ZonedDateTime::now,
    seed: ULong = Random.nextULong(),
) : AutoCloseable {
    private val app = HanoiApp(folders(context, keepCache), system(context, calendar()), seed, uptime())
    private val handler = Handler(Looper.getMainLooper())
    private val alarm = Alarm { send(Event.Tick) }
    val effects: Effects = Effects(context, this, worker)

    var view: AppView by mutableStateOf(app.view())
        private set

    /** Rises whenever pages and figure maps may have changed; whoever fetches one observes it. */
    private val revision = mutableIntStateOf(0)

    /** The figures on screen. They are told directly, so that a drag involves no composition. */
    val repaints: MutableSet<Runnable> = mutableSetOf()

    fun send(event: Event, uptimeMs: ULong = uptime()) {
        val reply = attempt { app.dispatch(event, uptimeMs) } ?: return
        reply.view?.let {
            view = it
            revision.intValue++
        }
        if (reply.redraw) repaints.forEach(Runnable::run)
        alarm.set(reply.wake)
        reply.effects.forEach(effects::perform)
    }

    fun control(action: String, input: Input = Input.Press): Unit = send(Event.Control(action, input))

    fun reportSystemState(): Unit = send(Event.SystemChanged(system(context, calendar())))

    fun page(route: UInt): Page? = observed { app.page(route) }

    fun figureMap(figure: String, size: Size): FigureMap? = observed { app.figureMap(figure, size.width, size.height) }

    /** The frame for the display refresh that is being drawn. */
    fun frame(figure: String, size: Size, held: HeldFrame): FrameUpdate? {
        val now = AnimationUtils.currentAnimationTimeMillis().toULong()
        val frame = attempt { app.frame(figure, size.width, size.height, held, now) }
        // Nothing may change while the screen is drawn, and no touch may come first.
        if (frame?.awaited == true) handler.postAtFrontOfQueue { send(Event.Painted(figure), now) }
        return frame
    }

    fun takeJob(): HanoiJob? = attempt(app::takeJob)

    override fun close() {
        alarm.set(Wake.Never)
        handler.removeCallbacksAndMessages(null)
        effects.close()
        app.close()
        current = null
    }

    private inline fun <T> observed(call: () -> T): T? {
        revision.intValue
        return attempt(call)
    }

    private inline fun <T> attempt(call: () -> T): T? = try {
        call()
    } catch (_: HanoiException) {
        // The page or figure has just closed, and is about to leave the screen.
        null
    } catch (panic: InternalException) {
        Log.e(LOG_TAG, "The core panicked", panic)
        null
    }

    /**
     * The process owns the session, so nothing that happens to an activity can disturb a game. An `Application`
     * cannot: a process that the system starts for a backup has a plain one, and may go on to show the app.
     */
    companion object {
        @VisibleForTesting var open: (Context, Boolean) -> Session = ::Session

        @SuppressLint("StaticFieldLeak") // It holds only the application's context.
        var current: Session? = null
            private set

        fun of(context: Context, keepCache: Boolean = false): Session =
            current ?: open(context.applicationContext, keepCache).also { current = it }
    }
}

const val LOG_TAG: String = "hanoi"

private fun uptime(): ULong = SystemClock.uptimeMillis().toULong()

private fun folders(context: Context, keepCache: Boolean): Folders =
    Folders(context.filesDir.path, context.noBackupFilesDir.path, context.cacheDir.path, keepCache)

private fun system(context: Context, now: ZonedDateTime): SystemState {
    val configuration = context.resources.configuration
    return SystemState(
        locales = configuration.locales.toLanguageTags().split(','),
        dark = configuration.uiMode and Configuration.UI_MODE_NIGHT_MASK == Configuration.UI_MODE_NIGHT_YES,
        reducedMotion = Settings.Global.getFloat(context.contentResolver, ANIMATOR_DURATION_SCALE, 1f) == 0f,
        fontScale = configuration.fontScale,
        unixMs = now.toInstant().toEpochMilli(),
        utcOffsetSeconds = now.offset.totalSeconds,
        hasScreenLock = context.getSystemService<KeyguardManager>()?.isDeviceSecure == true,
        device = "${Build.MANUFACTURER} ${Build.MODEL}, Android ${Build.VERSION.RELEASE}",
    )
}
