package app.hanoi.effects

import android.content.ClipData
import android.content.ClipboardManager
import android.content.Context
import android.content.Intent
import android.graphics.Bitmap
import android.os.Build
import android.text.style.LocaleSpan
import android.view.HapticFeedbackConstants
import android.view.View
import androidx.activity.ComponentActivity
import androidx.activity.result.contract.ActivityResultContracts.StartActivityForResult
import androidx.core.content.getSystemService
import androidx.core.graphics.applyCanvas
import androidx.core.graphics.createBitmap
import androidx.core.net.toUri
import androidx.core.text.buildSpannedString
import androidx.core.text.inSpans
import androidx.lifecycle.Lifecycle
import androidx.lifecycle.LifecycleEventObserver
import app.hanoi.Session
import app.hanoi.figure.MarkPainter
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.MainScope
import kotlinx.coroutines.cancel
import kotlinx.coroutines.delay
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import uniffi.hanoi_bindings.HanoiJob
import uniffi.hanoi_core.Effect
import uniffi.hanoi_core.Event
import uniffi.hanoi_core.HapticKind
import uniffi.hanoi_core.Input
import java.io.File
import java.io.IOException
import java.util.Locale
import kotlin.math.roundToInt

/** Carries out what the core asks for. */
class Effects(private val context: Context, private val session: Session, private val worker: CoroutineDispatcher) {
    private val scope = MainScope()
    val errands: Errands = Errands(context, worker)
    private val sounds = Sounds(context).also { scope.launch(worker) { it.load() } }
    private var window: View? = null

    /** Lends an activity to the effects that need one, until it is destroyed. */
    fun attach(activity: ComponentActivity) {
        val own = activity.window.decorView
        window = own
        errands.activity = activity
        errands.launcher = activity.registerForActivityResult(StartActivityForResult(), errands::finish)
        val detach = LifecycleEventObserver { _, event ->
            if (event == Lifecycle.Event.ON_DESTROY && window === own) {
                window = null
                errands.activity = null
                errands.launcher = null
            }
        }
        activity.lifecycle.addObserver(detach)
    }

    /** Takes over the picker that an earlier process left open. Call it before the activity starts. */
    fun resume(picking: Picking) {
        errands.alreadyOpen = true
        scope.launch(start = CoroutineStart.UNDISPATCHED) {
            val outcome = when (picking) {
                is Picking.Open -> reported { errands.pick(picking) }?.let { Event.PickResumed(picking.resume, it) }

                is Picking.Save -> runCatching { errands.save(picking) }.fold(
                    onSuccess = { chosen -> Event.SaveResumed(saved = true).takeIf { chosen } },
                    onFailure = { Event.SaveResumed(saved = false) },
                )
            }
            ensureActive()
            outcome?.let(session::send)
        }
    }

    fun perform(effect: Effect) {
        when (effect) {
            is Effect.Sound -> start(effect.delayMs) { sounds.play(effect.index.toInt()) }

            is Effect.Haptic -> start(effect.delayMs) { window?.performHapticFeedback(feedback(effect.kind)) }

            is Effect.Announce -> announce(effect.text)

            Effect.StartJob -> session.takeJob()?.let { job -> start { job.use { work(it) } } }

            is Effect.CopyText -> start {
                context.getSystemService<ClipboardManager>()?.setPrimaryClip(ClipData.newPlainText(null, effect.text))
            }

            is Effect.OpenLink -> start {
                errands.activity?.startActivity(Intent(Intent.ACTION_VIEW, effect.url.toUri()))
            }

            is Effect.HandOver -> start {
                val done = reported { errands.handOver(effect.files, effect.how, folder = effect.folder) } == true
                session.control(effect.reply, Input.Flag(done))
            }

            is Effect.Picture -> start {
                withContext(worker) { writePicture(effect) }
                errands.handOver(listOf(effect.file), effect.how, effect.text)
            }

            is Effect.PickFile -> start {
                val request = Picking.Open(effect.maxBytes.toLong() + 1, effect.resume, effect.several)
                errands.pick(request)?.let { session.control(effect.reply, it) }
            }

            is Effect.Authenticate -> start {
                session.control(effect.reply, Input.Flag(errands.authenticate(effect.reason)))
            }
        }
    }

    fun close() {
        scope.cancel()
        sounds.close()
    }

    private fun start(delayMs: UInt = 0u, effect: suspend () -> Unit) {
        scope.launch {
            delay(delayMs.toLong())
            reported(effect)
        }
    }

    /** Null after a failure, which the user is told of. */
    private suspend fun <T> reported(effect: suspend () -> T): T? = try {
        effect()
    } catch (failure: Exception) {
        scope.ensureActive()
        session.send(Event.EffectFailed(failure.localizedMessage ?: failure.javaClass.simpleName))
        null
    }

    private suspend fun work(job: HanoiJob) {
        do {
            val more = withContext(worker) { job.step() }
            session.send(Event.JobAdvanced)
        } while (more)
    }

    // Its replacement, a live region, stays silent when the same refusal happens twice.
    @Suppress("DEPRECATION")
    private fun announce(text: String) {
        val language = LocaleSpan(Locale.forLanguageTag(session.view.language))
        window?.announceForAccessibility(buildSpannedString { inSpans(language) { append(text) } })
    }
}

private fun feedback(kind: HapticKind): Int = when {
    kind == HapticKind.LIFT -> HapticFeedbackConstants.CLOCK_TICK
    kind == HapticKind.SETTLE -> HapticFeedbackConstants.CONTEXT_CLICK
    Build.VERSION.SDK_INT < Build.VERSION_CODES.R -> HapticFeedbackConstants.LONG_PRESS
    kind == HapticKind.REFUSE -> HapticFeedbackConstants.REJECT
    else -> HapticFeedbackConstants.CONFIRM
}

private fun writePicture(picture: Effect.Picture) {
    val (width, height) = listOf(picture.width, picture.height).map { (it * picture.scale).roundToInt() }
    val bitmap = createBitmap(width, height).applyCanvas { MarkPainter(picture.scale).paint(this, picture.marks) }
    val file = File(picture.file.path).apply { parentFile?.mkdirs() }
    file.outputStream().use { if (!bitmap.compress(Bitmap.CompressFormat.PNG, 100, it)) throw IOException(file.name) }
}
