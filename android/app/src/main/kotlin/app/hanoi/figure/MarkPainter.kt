package app.hanoi.figure

import android.graphics.Canvas
import android.graphics.DashPathEffect
import android.graphics.LinearGradient
import android.graphics.Paint
import android.graphics.Path
import android.graphics.Shader
import android.graphics.Typeface
import android.util.LruCache
import androidx.compose.ui.util.trace
import androidx.core.graphics.withTranslation
import uniffi.hanoi_core.Face
import uniffi.hanoi_core.Ink
import uniffi.hanoi_core.Mark
import uniffi.hanoi_core.Outline
import uniffi.hanoi_core.Pen
import uniffi.hanoi_core.TextAnchor
import uniffi.hanoi_core.TraceStep

/**
 * Paints the core's marks: every figure on screen, and the shared picture. `scale` is in pixels a unit.
 * It scales each shape rather than the canvas, on which Android 8 would blur paths.
 */
class MarkPainter(val scale: Float) {
    private val fill = Paint(Paint.ANTI_ALIAS_FLAG or Paint.DITHER_FLAG)
    private val stroke = Paint(Paint.ANTI_ALIAS_FLAG).apply {
        style = Paint.Style.STROKE
        strokeCap = Paint.Cap.ROUND
        strokeJoin = Paint.Join.ROUND
    }
    private val path = Path()
    private val gradients = LruCache<Ink.Linear, Shader>(64)
    private val faces = Face.entries.map(::Lettering)

    private val Float.px: Float get() = this * scale

    fun paint(canvas: Canvas, marks: List<Mark>) {
        for (mark in marks) {
            mark.fill?.let { canvas.draw(mark.outline, brush(it)) }
            mark.stroke?.let { canvas.draw(mark.outline, brush(it)) }
        }
    }

    private fun Canvas.draw(outline: Outline, paint: Paint): Unit = when (outline) {
        is Outline.RoundRect -> with(outline.area) {
            drawRoundRect(x.px, y.px, (x + width).px, (y + height).px, outline.radius.px, outline.radius.px, paint)
        }

        is Outline.Oval -> with(outline.area) { drawOval(x.px, y.px, (x + width).px, (y + height).px, paint) }

        is Outline.Trace -> drawPath(trace(outline.steps), paint)

        is Outline.Caption -> faces[outline.face.ordinal].draw(this, outline, paint.color, scale)
    }

    private fun trace(steps: List<TraceStep>): Path = path.apply {
        rewind()
        for (step in steps) {
            when (step) {
                is TraceStep.MoveTo -> moveTo(step.x.px, step.y.px)
                is TraceStep.LineTo -> lineTo(step.x.px, step.y.px)
                is TraceStep.CurveTo -> with(step) { cubicTo(x1.px, y1.px, x2.px, y2.px, x.px, y.px) }
                TraceStep.Close -> close()
            }
        }
    }

    private fun brush(ink: Ink): Paint = fill.apply {
        color = if (ink is Ink.Solid) ink.color.toInt() else -1
        shader = if (ink is Ink.Linear) gradients[ink] ?: gradient(ink).also { gradients.put(ink, it) } else null
    }

    private fun brush(pen: Pen): Paint = stroke.apply {
        color = pen.color.toInt()
        strokeWidth = pen.width.px
        pathEffect = if (pen.dash > 0f) DashPathEffect(floatArrayOf(pen.dash.px, pen.dash.px), 0f) else null
    }

    private fun gradient(ink: Ink.Linear): Shader = with(ink) {
        val shades = IntArray(colors.size) { colors[it].toInt() }
        LinearGradient(x1.px, y1.px, x2.px, y2.px, shades, null, Shader.TileMode.CLAMP)
    }
}

/** Captions in one face. Linear text scales exactly, so each is measured once whatever its size. */
private class Lettering(face: Face) {
    private val paint = Paint(Paint.ANTI_ALIAS_FLAG or Paint.LINEAR_TEXT_FLAG or Paint.SUBPIXEL_TEXT_FLAG).apply {
        val family = when (face) {
            Face.SANS, Face.SANS_BOLD -> Typeface.SANS_SERIF
            Face.SERIF_BOLD -> Typeface.SERIF
            Face.MONO_BOLD -> Typeface.MONOSPACE
        }
        typeface = Typeface.create(family, if (face == Face.SANS) Typeface.NORMAL else Typeface.BOLD)
        textSize = MEASURING_SIZE
    }
    private val widths = LruCache<String, Float>(256)

    fun draw(canvas: Canvas, caption: Outline.Caption, color: Int, pixels: Float) {
        val (area, text) = caption
        val width = widths[text] ?: measure(text).also { widths.put(text, it) }
        val scale = minOf(caption.size / MEASURING_SIZE, area.width / width, area.height / MEASURING_SIZE / CAP_HEIGHT)
        val spare = area.width - width * scale
        val indent = when (caption.anchor) {
            TextAnchor.START -> 0f
            TextAnchor.MIDDLE -> spare / 2
            TextAnchor.END -> spare
        }
        paint.color = color
        canvas.withTranslation((area.x + indent) * pixels, (area.y + area.height / 2) * pixels) {
            scale(scale * pixels, scale * pixels)
            drawText(text, 0f, MEASURING_SIZE * CAP_HEIGHT / 2, paint)
        }
    }

    private fun measure(text: String): Float = trace("measureCaptionText") { paint.measureText(text) }
}

private const val MEASURING_SIZE = 64f

/** The height of digits and capitals in the system's fonts, which is what the eye centres. */
private const val CAP_HEIGHT = 0.71f
