package app.hanoi.figure

import android.graphics.Picture
import android.os.Build
import android.view.MotionEvent
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.drawscope.ContentDrawScope
import androidx.compose.ui.graphics.nativeCanvas
import androidx.compose.ui.input.pointer.PointerEvent
import androidx.compose.ui.input.pointer.PointerEventPass
import androidx.compose.ui.input.pointer.PointerId
import androidx.compose.ui.input.pointer.areAnyPressed
import androidx.compose.ui.input.pointer.changedToDown
import androidx.compose.ui.input.pointer.isPrimaryPressed
import androidx.compose.ui.node.DrawModifierNode
import androidx.compose.ui.node.ModifierNodeElement
import androidx.compose.ui.node.PointerInputModifierNode
import androidx.compose.ui.node.invalidateDraw
import androidx.compose.ui.node.requireDensity
import androidx.compose.ui.platform.InspectorInfo
import androidx.compose.ui.unit.IntSize
import androidx.compose.ui.unit.toSize
import androidx.core.graphics.record
import app.hanoi.Alarm
import app.hanoi.Session
import uniffi.hanoi_bindings.HeldFrame
import uniffi.hanoi_core.Area
import uniffi.hanoi_core.Event
import uniffi.hanoi_core.Finger
import uniffi.hanoi_core.Mark
import uniffi.hanoi_core.TouchPhase
import uniffi.hanoi_core.Wake

/** Paints a figure and reports its touches, with no composition or layout in between. */
data class FigureElement(val session: Session, val figure: String) : ModifierNodeElement<FigureNode>() {
    override fun create(): FigureNode = FigureNode(session, figure)

    override fun update(node: FigureNode): Unit = node.show(figure)

    override fun InspectorInfo.inspectableProperties() {
        name = figure
    }
}

class FigureNode(private val session: Session, private var figure: String) :
    Modifier.Node(),
    DrawModifierNode,
    PointerInputModifierNode {
    private var lastPainter: MarkPainter? = null
    private val repaint = Runnable { invalidateDraw() }
    private val nextFrame = Alarm(repaint)
    private var still = Picture()
    private var held = HeldFrame()
    private var moving = emptyList<Mark>()

    /** The last report of each pointer that went down in a grab area. */
    private val fingers = mutableMapOf<PointerId, Finger>()

    fun show(other: String) {
        onCancelPointerInput()
        figure = other
        held = HeldFrame()
    }

    override fun onAttach() {
        session.repaints += repaint
    }

    override fun onDetach() {
        session.repaints -= repaint
        nextFrame.set(Wake.Never)
        onCancelPointerInput()
    }

    override fun onDensityChange() {
        onCancelPointerInput()
        held = HeldFrame()
    }

    override fun ContentDrawScope.draw() {
        if (size.isEmpty()) return
        val painter = lastPainter?.takeIf { it.scale == density } ?: MarkPainter(density).also { lastPainter = it }
        session.frame(figure, size / density, held)?.let { frame ->
            frame.still?.let { marks ->
                still = Picture().record(size.width.toInt(), size.height.toInt()) { painter.paint(this, marks) }
            }
            held = frame.held
            moving = moving.take(frame.kept.toInt()) + frame.moving
            nextFrame.set(if (frame.animating) Wake.NextFrame else Wake.Never)
        }
        val canvas = drawContext.canvas.nativeCanvas
        canvas.drawPicture(still)
        painter.paint(canvas, moving)
    }

    override fun onPointerEvent(pointerEvent: PointerEvent, pass: PointerEventPass, bounds: IntSize) {
        if (pass != PointerEventPass.Main) return
        val density = requireDensity().density
        val size = bounds.toSize() / density
        for (change in pointerEvent.changes) {
            val at = change.position / density
            val phase = when {
                change.changedToDown() && !pointerEvent.isOtherButton() && grabs(at, size) -> TouchPhase.DOWN
                change.id !in fingers -> continue
                !change.pressed -> if (pointerEvent.isPalm()) TouchPhase.CANCEL else TouchPhase.UP
                change.position != change.previousPosition -> TouchPhase.DRAG
                else -> continue
            }
            change.consume()
            val finger = Finger(change.id.value.toULong(), phase, at.x, at.y, size.width, size.height)
            if (change.pressed) fingers[change.id] = finger else fingers -= change.id
            session.send(Event.Touch(figure, finger), change.uptimeMillis.toULong())
        }
    }

    override fun onCancelPointerInput() {
        fingers.values.forEach { session.send(Event.Touch(figure, it.copy(phase = TouchPhase.CANCEL))) }
        fingers.clear()
    }

    private fun grabs(at: Offset, size: Size): Boolean =
        session.figureMap(figure, size)?.grabs.orEmpty().any { at in it.toRect(1f) }
}

private fun PointerEvent.isOtherButton(): Boolean = buttons.areAnyPressed && !buttons.isPrimaryPressed

/** Whether the system took back the touch that has just ended. */
private fun PointerEvent.isPalm(): Boolean = Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU &&
    (motionEvent?.flags ?: 0) and MotionEvent.FLAG_CANCELED != 0

fun Area.toRect(scale: Float): Rect = Rect(Offset(x, y) * scale, Size(width, height) * scale)
