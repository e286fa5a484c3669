package app.hanoi.harness

import android.app.Activity
import android.content.ClipData
import android.content.Intent
import android.content.pm.PackageManager
import android.os.SystemClock
import android.provider.DocumentsContract
import android.provider.Settings
import android.view.InputDevice
import android.view.KeyCharacterMap
import android.view.KeyEvent
import android.view.MotionEvent
import androidx.activity.ComponentDialog
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.lerp
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.text.AnnotatedString
import androidx.core.net.toUri
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowDialog
import uniffi.hanoi_bindings.HeldFrame
import uniffi.hanoi_core.Outline
import uniffi.hanoi_core.TraceStep
import java.io.File

// Input, as the system would deliver it.

/** Sends one touch report, or with `buttons`, a mouse's. A pointer that goes down or up is the `other`. */
fun Device.touch(action: Int, first: Offset, other: Offset? = null, thenMs: Long = FRAME_MS, buttons: Int = 0) {
    val points = listOfNotNull(first, other)
    val fingers = Array(points.size) { index ->
        MotionEvent.PointerProperties().apply {
            id = index
            toolType = if (buttons == 0) MotionEvent.TOOL_TYPE_FINGER else MotionEvent.TOOL_TYPE_MOUSE
        }
    }
    val places = Array(points.size) { index ->
        MotionEvent.PointerCoords().apply {
            x = points[index].x
            y = points[index].y
        }
    }
    val window = windows.last()
    val second = action == MotionEvent.ACTION_POINTER_DOWN || action == MotionEvent.ACTION_POINTER_UP
    val code = if (second) action or (points.lastIndex shl MotionEvent.ACTION_POINTER_INDEX_SHIFT) else action
    val now = SystemClock.uptimeMillis()
    val source = if (buttons == 0) InputDevice.SOURCE_TOUCHSCREEN else InputDevice.SOURCE_MOUSE
    val held = if (action == MotionEvent.ACTION_UP) 0 else buttons
    window.dispatchTouchEvent(
        MotionEvent.obtain(now, now, code, points.size, fingers, places, 0, held, 1f, 1f, 0, 0, source, 0),
    )
    pass(thenMs)
}

fun Device.tap(point: Offset) {
    touch(MotionEvent.ACTION_DOWN, point)
    touch(MotionEvent.ACTION_UP, point, thenMs = FRAME_MS * 3)
}

fun Device.tap(text: String) {
    tap((find(text) { it.isControl }).place.center)
    pass(256, drawEveryMs = 64)
}

fun Device.longPress(point: Offset, ms: Long) {
    touch(MotionEvent.ACTION_DOWN, point, thenMs = ms)
    touch(MotionEvent.ACTION_UP, point, thenMs = 250)
}

/** Puts a finger down and moves it, without lifting it. */
fun Device.hold(from: Offset, to: Offset) {
    touch(MotionEvent.ACTION_DOWN, from)
    for (step in 1..4) touch(MotionEvent.ACTION_MOVE, lerp(from, to, step / 4f))
}

fun Device.drag(from: Offset, to: Offset) {
    hold(from, to)
    touch(MotionEvent.ACTION_UP, to, thenMs = FRAME_MS * 3)
}

fun Device.peg(letter: Char) = pegs()[letter.uppercaseChar() - 'A'].place.center

/** Drags moves such as "AC AB". */
fun Device.dragMoves(moves: String) = moves.split(' ').forEach { drag(peg(it[0]), peg(it[1])) }

fun Device.press(keyCode: Int, meta: Int = 0) {
    val now = SystemClock.uptimeMillis()
    for (action in listOf(KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP)) {
        activity.dispatchKeyEvent(KeyEvent(now, now, action, keyCode, 0, meta, KeyCharacterMap.VIRTUAL_KEYBOARD, 0))
    }
    pass(FRAME_MS * 2)
}

fun Device.pressKeys(keys: String) = keys.filter { it != ' ' }.forEach {
    val name = mapOf('+' to "PLUS", '-' to "MINUS")[it] ?: it.uppercase()
    press(KeyEvent.keyCodeFromString("KEYCODE_$name"))
}

fun Device.back() {
    val dialog = ShadowDialog.getLatestDialog()?.takeIf { it.isShowing } as? ComponentDialog
    (dialog ?: activity).onBackPressedDispatcher.onBackPressed()
    pass(250)
}

fun Device.type(label: String, text: String) {
    val field = find(label) { SemanticsActions.SetText in it.config }
    field[SemanticsActions.SetText]?.action?.invoke(AnnotatedString(text))
    pass(FRAME_MS * 3)
}

/** A picker makes the file that it is asked to save to, empty, before it answers. */
fun Device.answerPicker(file: File): Intent {
    file.createNewFile()
    return answer(Activity.RESULT_OK, Intent().setData(drive.address(file)))
}

/** Returns the one folder that the app makes in it, if that is left. */
fun Device.answerFolderPicker(folder: File): File? {
    val before = folder.apply { mkdirs() }.listFiles().orEmpty().toSet()
    val tree = DocumentsContract.buildTreeDocumentUri(Drive.AUTHORITY, folder.path)
    check(answer(Activity.RESULT_OK, Intent().setData(tree)).action == Intent.ACTION_OPEN_DOCUMENT_TREE)
    return (folder.listFiles().orEmpty().toSet() - before).singleOrNull()
}

fun Device.answerPickerWithAll(files: List<File>) {
    val clip = ClipData.newRawUri(null, drive.address(files.first()))
    files.drop(1).forEach { clip.addItem(ClipData.Item(drive.address(it))) }
    val asked = answer(Activity.RESULT_OK, Intent().apply { clipData = clip })
    check(asked.getBooleanExtra(Intent.EXTRA_ALLOW_MULTIPLE, false)) { "the picker takes only one file" }
}

/** Answers for the app that ours has opened, which covers it meanwhile. Returns what ours asked. */
fun Device.answer(result: Int, data: Intent? = null): Intent {
    val asked = checkNotNull(shadowOf(activity).nextStartedActivityForResult) { "no other app is open" }
    leave(2000) { it.activityResultRegistry.dispatchResult(asked.requestCode, result, data) }
    return asked.intent
}

/** Gives the device's credential. */
fun Device.unlock() = check("CONFIRM_DEVICE_CREDENTIAL" in answer(Activity.RESULT_OK).action.orEmpty())

fun Device.pullShade() {
    shade = true
    pass(500)
    shade = false
    pass(100)
}

/** Drags along the dotted trail on the game's board, as someone who cannot read would. */
fun Device.followTrail() {
    val board = figures().last().place
    val marks = checkNotNull(session.frame(session.game.board, board.size / density, HeldFrame())).moving
    val trail = marks.first { it.fill == null && it.stroke?.color == session.view.palette.hint }.outline
    val dots = (trail as Outline.Trace).steps.filterIsInstance<TraceStep.MoveTo>()
    val (from, to) = listOf(dots.first(), dots.last()).map { board.topLeft + Offset(it.x, it.y) * density }
    drag(from, to)
}

/** Drags each racer's moves, such as "AC AB", with both fingers down at once. In English. */
fun Device.raceMoves(first: String, second: String) {
    for (moves in first.split(' ').zip(second.split(' ')) { one, other -> listOf(one, other) }) {
        fun pegs(end: Int) = moves.mapIndexed { racer, move ->
            val both = nodes().filter { node -> node.texts.any { "Peg ${move[end]}" in it } }
            both.map { it.place.center }.sortedBy { it.x + it.y }[racer]
        }
        val (from, to) = pegs(0) to pegs(1)
        touch(MotionEvent.ACTION_DOWN, from[0])
        touch(MotionEvent.ACTION_POINTER_DOWN, from[0], from[1])
        for (step in 1..4) {
            touch(MotionEvent.ACTION_MOVE, lerp(from[0], to[0], step / 4f), lerp(from[1], to[1], step / 4f))
        }
        touch(MotionEvent.ACTION_POINTER_UP, to[0], to[1])
        touch(MotionEvent.ACTION_UP, to[0], thenMs = FRAME_MS * 3)
    }
}

/** Has the system find the app for a link, and hand it to the activity that is running. */
fun Device.openLink(url: String) {
    val view = Intent(Intent.ACTION_VIEW, url.toUri()).addCategory(Intent.CATEGORY_BROWSABLE)
    checkNotNull(application.packageManager.resolveActivity(view, PackageManager.MATCH_DEFAULT_ONLY))
    controller.pause().newIntent(view).resume()
    pass(250)
}

fun Device.reduceMotion(reduced: Boolean) {
    Settings.Global.putFloat(
        application.contentResolver,
        Settings.Global.ANIMATOR_DURATION_SCALE,
        if (reduced) 0f else 1f,
    )
    session.reportSystemState()
}
