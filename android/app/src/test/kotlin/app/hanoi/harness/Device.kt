package app.hanoi.harness

import android.app.Application
import android.app.KeyguardManager
import android.graphics.Bitmap
import android.graphics.Canvas
import android.os.Bundle
import android.os.Looper
import android.os.Parcel
import android.os.SystemClock
import android.view.View
import android.view.WindowManager
import androidx.compose.ui.geometry.Size
import androidx.core.content.FileProvider
import androidx.core.graphics.applyCanvas
import androidx.core.graphics.createBitmap
import androidx.core.graphics.withTranslation
import androidx.lifecycle.Lifecycle
import app.hanoi.MainActivity
import app.hanoi.Session
import kotlinx.coroutines.asCoroutineDispatcher
import org.junit.rules.ExternalResource
import org.robolectric.Robolectric
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.android.controller.ActivityController
import org.robolectric.shadows.ShadowChoreographer
import org.robolectric.util.ReflectionHelpers
import uniffi.hanoi_core.BlockKind
import java.time.Duration
import java.time.ZonedDateTime

const val FRAME_MS = 16L

/** What the system does to the app while another one covers it. */
enum class Fate { STOPPED, ACTIVITY_DESTROYED, KILLED }

/**
 * A simulated phone that runs the real activity on the real core, with a repeatable calendar and seed.
 * It has a screen lock. Time passes only when told to.
 */
class Device : ExternalResource() {
    val application: Application get() = RuntimeEnvironment.getApplication()
    val session get() = Session.of(application)
    val drive: Drive by lazy { Robolectric.setupContentProvider(Drive::class.java, Drive.AUTHORITY) }
    var fate = Fate.STOPPED

    /** If so, a first launch goes straight to a tower of three. */
    var skipsTutorial = true

    /** Whether the notification shade is pulled down, which takes the focus but does not pause the app. */
    var shade = false
    private var focused = false
    private val worker = Worker()
    private var running: ActivityController<MainActivity>? = null
    val controller: ActivityController<MainActivity> get() = running ?: launch()
    val activity: MainActivity get() = controller.get()
    val density get() = application.resources.displayMetrics.density

    /** How many times a window has had to be drawn. */
    var framesDrawn = 0
        private set

    private val nowhere by lazy { Canvas(createBitmap(1, 1)) }

    /** From the activity's up to the topmost dialog or menu. */
    val windows: List<View>
        get() {
            controller
            val manager = Class.forName("android.view.WindowManagerGlobal").getMethod("getInstance").invoke(null)
            return ReflectionHelpers.getField<List<View>>(manager, "mViews").toList()
        }

    operator fun invoke(steps: Device.() -> Unit) = steps()

    override fun before() {
        val calendar = { ZonedDateTime.parse("2027-01-15T10:30:00Z").plusSeconds(SystemClock.uptimeMillis() / 1000) }
        Session.open = { context, keepCache ->
            Session(context, keepCache, worker.asCoroutineDispatcher(), calendar, seed = 1u).apply {
                val progress = game.blocks.filterIsInstance<BlockKind.Figure>().filter { skipsTutorial }
                progress.forEach { control(figureMap(it.figure, Size(360f, 60f))!!.hotspots.single().action) }
            }
        }
        shadowOf(application.getSystemService(KeyguardManager::class.java)).setIsDeviceSecure(true)
        // A phone grants an app the permissions that the app itself declares.
        shadowOf(application).grantPermissions("${application.packageName}.DYNAMIC_RECEIVER_NOT_EXPORTED_PERMISSION")
        // It remembers the folders of the previous test.
        ReflectionHelpers.getStaticField<MutableMap<*, *>>(FileProvider::class.java, "sCache").clear()
        ShadowChoreographer.setPaused(true)
        ShadowChoreographer.setFrameDelay(Duration.ofMillis(FRAME_MS))
    }

    override fun after() = kill()

    private fun launch(
        state: Bundle? = null,
        beforeResuming: (MainActivity) -> Unit = {
        },
    ): ActivityController<MainActivity> =
        Robolectric.buildActivity(MainActivity::class.java).also { launched ->
            running = launched
            focused = false
            launched.create(state).start()
            if (state != null) launched.restoreInstanceState(state)
            beforeResuming(launched.postCreate(state).get())
            launched.resume().visible()
            pass(FRAME_MS * 2)
            pass(100)
        }

    /** The core hears nothing of it, as when the system ends the process. The next step launches it again. */
    fun kill() {
        Session.current?.effects?.close()
        running?.let {
            ReflectionHelpers.setField(it.get(), "mChangingConfigurations", true)
            if (it.get().lifecycle.currentState == Lifecycle.State.RESUMED) it.pause().stop()
            it.destroy()
        }
        running = null
        worker.await()
        Session.current?.close()
        // Compose's dispatcher outlives a test, and stalls for good if a frame that it awaits is dropped.
        idle(FRAME_MS * 4)
    }

    /** Replaces the activity, as the system may at any time. */
    fun recreate() {
        ReflectionHelpers.setField(activity, "mChangingConfigurations", true)
        val state = Bundle().also { controller.pause().stop().saveInstanceState(it).destroy() }
        launch(state)
    }

    /** The user swipes the app out of the recent ones, and the process lives on. */
    fun removeTask() {
        controller.pause().stop().destroy()
        running = null
    }

    /** Another app covers ours for a while, and ours meets its [fate]. `result` is what that app answers. */
    fun leave(ms: Long, result: (MainActivity) -> Unit = {}) {
        focus(false)
        val state = Parcel.obtain().run {
            writeBundle(Bundle().also { controller.pause().stop().saveInstanceState(it) })
            setDataPosition(0)
            readBundle(MainActivity::class.java.classLoader)
        }
        val back = SystemClock.uptimeMillis() + ms
        if (fate == Fate.ACTIVITY_DESTROYED) controller.destroy()
        if (fate == Fate.KILLED) kill()
        idle(back - SystemClock.uptimeMillis())
        if (fate == Fate.STOPPED) {
            result(controller.restart().get())
            controller.resume()
            pass(FRAME_MS * 2)
            pass(100)
        } else {
            launch(state, result)
        }
    }

    private fun focus(held: Boolean) {
        if (held != focused) controller.windowFocusChanged(held)
        focused = held
    }

    private fun idle(ms: Long) = shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(maxOf(ms, 0)))

    /** Lets time pass, a display frame at a time. Jobs take no time at all. */
    fun pass(ms: Long, drawEveryMs: Long = FRAME_MS) {
        repeat(((ms + drawEveryMs - 1) / drawEveryMs).toInt()) {
            idle(drawEveryMs)
            while (worker.await()) idle(0)
            // The app's own dialogs and menus take the focus too.
            focus(!shade && windows.size == 1)
            for (window in windows.filter { it.isDirty }) {
                framesDrawn++
                window.draw(nowhere)
            }
        }
    }

    /** Changes the configuration, in the notation of resource folders. */
    fun configure(qualifiers: String) = reconfigure { RuntimeEnvironment.setQualifiers("+$qualifiers") }

    fun resize(width: Int, height: Int) = configure(
        "w${width}dp-h${height}dp-${if (width > height) "land" else "port"}",
    )

    fun scaleFont(scale: Float) = reconfigure { RuntimeEnvironment.setFontScale(scale) }

    val size get() = application.resources.configuration.run { screenWidthDp to screenHeightDp }

    private fun reconfigure(change: () -> Unit) {
        change()
        running?.let {
            it.configurationChange().visible()
            pass(100)
        }
    }

    fun screenshot(): Bitmap {
        val (base, above) = windows.let { it.first() to it.drop(1) }
        return createBitmap(base.width, base.height).applyCanvas {
            base.draw(this)
            for (window in above) {
                val place = window.layoutParams as WindowManager.LayoutParams
                val dialog = place.flags and WindowManager.LayoutParams.FLAG_DIM_BEHIND != 0
                if (dialog) drawARGB(110, 0, 0, 0)
                val x = if (dialog) (base.width - window.width) / 2 else place.x
                val y = if (dialog) (base.height - window.height) / 2 else place.y
                withTranslation(x.toFloat(), y.toFloat(), window::draw)
            }
        }
    }
}
