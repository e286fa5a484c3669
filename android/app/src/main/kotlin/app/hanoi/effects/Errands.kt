package app.hanoi.effects

import android.app.Activity
import android.app.KeyguardManager
import android.app.PendingIntent
import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import android.net.Uri
import androidx.activity.result.ActivityResult
import androidx.activity.result.ActivityResultLauncher
import androidx.core.app.ShareCompat
import androidx.core.content.ContextCompat
import androidx.core.content.FileProvider
import androidx.core.content.getSystemService
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.withContext
import uniffi.hanoi_core.Handover
import uniffi.hanoi_core.Input
import uniffi.hanoi_core.OutgoingFile
import java.io.File

/** Effects that send the user to another app and wait. The wait outlives the activity that began it. */
class Errands(private val context: Context, private val worker: CoroutineDispatcher) {
    private val documents = Documents(context)
    private var awaited: CompletableDeferred<ActivityResult>? = null
    var launcher: ActivityResultLauncher<Intent>? = null
    var activity: Activity? = null

    /** What the picker that is open is for. */
    var picking: Picking? = null
        private set

    /** Set it when an earlier process has already opened the next picker. */
    var alreadyOpen: Boolean = false

    fun finish(result: ActivityResult = Cancelled) {
        awaited?.complete(result)
    }

    suspend fun handOver(files: List<OutgoingFile>, how: Handover, text: String = "", folder: String = ""): Boolean {
        if (how == Handover.PRINT) return activity?.print(File(files.first().path)) != null
        // An editor writes back to the file that it is given, so that must be the user's own.
        if (how != Handover.SHARE) return save(Picking.Save(files, folder, how == Handover.EDIT))
        val share = ShareCompat.IntentBuilder(context).setType(files.first().mime)
        if (text.isNotEmpty()) share.setText(text)
        for (file in files) {
            share.addStream(FileProvider.getUriForFile(context, "${context.packageName}.files", File(file.path)))
        }
        return choose(share.intent)
    }

    suspend fun save(request: Picking.Save): Boolean {
        val file = request.files.singleOrNull() ?: return saveInFolder(request)
        val source = File(file.path)
        val create = Intent(Intent.ACTION_CREATE_DOCUMENT).setType(file.mime).addCategory(Intent.CATEGORY_OPENABLE)
        val target =
            chosenDocuments(create.putExtra(Intent.EXTRA_TITLE, source.name), request).firstOrNull() ?: return false
        withContext(worker) { documents.write(source, target) }
        val access = Intent.FLAG_GRANT_READ_URI_PERMISSION or Intent.FLAG_GRANT_WRITE_URI_PERMISSION
        if (request.thenEdit) choose(Intent(Intent.ACTION_EDIT).setDataAndType(target, file.mime).addFlags(access))
        return true
    }

    private suspend fun saveInFolder(request: Picking.Save): Boolean {
        val tree = chosenDocuments(Intent(Intent.ACTION_OPEN_DOCUMENT_TREE), request).firstOrNull() ?: return false
        withContext(worker) { documents.writeAll(request.files, tree, request.folder) }
        return true
    }

    suspend fun pick(request: Picking.Open): Input.Picked? {
        val open = Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*").addCategory(Intent.CATEGORY_OPENABLE)
        val sources = chosenDocuments(open.putExtra(Intent.EXTRA_ALLOW_MULTIPLE, request.several), request)
        return if (sources.isEmpty()) null else withContext(worker) { documents.read(sources, request.limit) }
    }

    // Its replacement needs a permission, and does not reach back to Android 8.
    @Suppress("DEPRECATION")
    suspend fun authenticate(reason: String): Boolean {
        val keyguard = context.getSystemService<KeyguardManager>()
        if (keyguard?.isDeviceSecure != true) return true
        return ask(keyguard.createConfirmDeviceCredentialIntent(null, reason)).resultCode == Activity.RESULT_OK
    }

    /** Whether the user chose an app. The chooser's result does not say, but its broadcast does. */
    private suspend fun choose(intent: Intent): Boolean {
        var chosen = false
        val receiver = object : BroadcastReceiver() {
            override fun onReceive(context: Context, intent: Intent) {
                chosen = true
            }
        }
        val signal = Intent("${context.packageName}.CHOSEN").setPackage(context.packageName)
        val sender = PendingIntent.getBroadcast(context, 0, signal, PendingIntent.FLAG_IMMUTABLE).intentSender
        val filter = IntentFilter(signal.action)
        ContextCompat.registerReceiver(context, receiver, filter, ContextCompat.RECEIVER_NOT_EXPORTED)
        try {
            ask(Intent.createChooser(intent, null, sender))
        } finally {
            context.unregisterReceiver(receiver)
        }
        return chosen
    }

    /** The documents that the user chose. Several come as a clip, and one as the result's data. */
    private suspend fun chosenDocuments(intent: Intent, purpose: Picking): List<Uri> {
        val result = ask(intent, purpose)
        val answer = result.data?.takeIf { result.resultCode == Activity.RESULT_OK } ?: return emptyList()
        val clip = answer.clipData?.run { (0..<itemCount).mapNotNull { getItemAt(it).uri } }
        return clip.orEmpty().ifEmpty { listOfNotNull(answer.data) }
    }

    private suspend fun ask(intent: Intent, purpose: Picking? = null): ActivityResult {
        // A double tap must not open two pickers, whose results could not be told apart.
        val launcher = launcher?.takeIf { awaited == null } ?: return Cancelled
        val result = CompletableDeferred<ActivityResult>().also { awaited = it }
        picking = purpose
        try {
            if (alreadyOpen) alreadyOpen = false else launcher.launch(intent)
            return result.await()
        } finally {
            awaited = null
            picking = null
        }
    }
}

private val Cancelled = ActivityResult(Activity.RESULT_CANCELED, null)
