package app.hanoi.ui

import androidx.compose.material3.Icon
import androidx.compose.material3.LocalContentColor
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.SolidColor
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.graphics.vector.addPathNodes
import androidx.compose.ui.unit.dp
import uniffi.hanoi_core.Glyph

@Composable
fun GlyphIcon(
    glyph: Glyph,
    modifier: Modifier = Modifier,
    label: String? = null,
    tint: Color = LocalContentColor.current,
) {
    Icon(icons.getOrPut(glyph) { artwork(glyph) }, label, modifier, tint)
}

val BackArrow: ImageVector = icon("M20 12H5M11 5.5 4.5 12l6.5 6.5")
val StarOutline: ImageVector = icon(STAR)

private val icons = mutableMapOf<Glyph, ImageVector>()

private const val STAR = "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6L3.4 9.8l6-.8z"
private const val RING = "M12 3a9 9 0 1 0 0 18 9 9 0 1 0 0-18z"
private const val BOX = "M6 4h12q2 0 2 2v12q0 2-2 2H6q-2 0-2-2V6q0-2 2-2z"

private fun dot(x: Number, y: Number, r: Number = 0.7): String = "M$x ${y}m-$r 0a$r $r 0 1 0 ${r.toDouble() * 2} 0" +
    "a$r $r 0 1 0-${r.toDouble() * 2} 0z"

private fun artwork(glyph: Glyph): ImageVector = when (glyph) {
    Glyph.TOWER -> icon("M12 3v3", "M9.5 7.5h5V9h-5zM7 12.5h10V14H7zM4 17.5h16v2H4z")
    Glyph.MAP -> icon("M3 6.5 9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20")
    Glyph.ROUTE -> icon("M5.5 7v9.5a3.25 3.25 0 0 0 6.5 0v-9a3.25 3.25 0 0 1 6.5 0V17", ROUTE_ENDS)
    Glyph.CALCULATOR -> icon("M7 3h10q2 0 2 2v14q0 2-2 2H7q-2 0-2-2V5q0-2 2-2zM9 7.5h6$CALCULATOR_KEYS")
    Glyph.LESSON -> icon("M21.5 9v6M6.5 13v3.5q5.5 4.5 11 0V13", "M12 4.5 21.5 9 12 13.5 2.5 9z")
    Glyph.MORE -> icon(filled = dot(5.5, 12) + dot(12, 12) + dot(18.5, 12))
    Glyph.MENU -> icon(filled = dot(12, 5.5) + dot(12, 12) + dot(12, 18.5))
    Glyph.PLUS -> icon("M12 5v14M5 12h14")
    Glyph.MINUS -> icon("M5 12h14")
    Glyph.RESTART -> icon("M5 13a7 7 0 1 0 7-7H9M11.5 3l-3 3 3 3")
    Glyph.UNDO -> icon("M4 8v6h6M4.5 13.5C9 7.5 17.5 8 20.5 16")
    Glyph.REDO -> icon("M20 8v6h-6M19.5 13.5C15 7.5 6.5 8 3.5 16")
    Glyph.HINT -> icon("M10 20.5h4", "M9.5 16.5v-2.4a5.7 5.7 0 1 1 5 0v2.4z")
    Glyph.STEP_FORWARD -> icon("M17.5 6.5v11", "M6.5 7l7 5-7 5z")
    Glyph.STEP_BACK -> icon("M6.5 6.5v11", "M17.5 7l-7 5 7 5z")
    Glyph.FAST_FORWARD -> icon(filled = "M4.5 7.5l6 4.5-6 4.5zM14 7.5l6 4.5-6 4.5z")
    Glyph.PLAY -> icon(filled = "M8.5 6l10 6-10 6z")
    Glyph.PAUSE -> icon(filled = "M7 6h2v12H7zM15 6h2v12h-2z")
    Glyph.PREVIOUS -> icon("M14.5 6l-6 6 6 6")
    Glyph.NEXT -> icon("M9.5 6l6 6-6 6")
    Glyph.CLOSE -> icon("M6 6l12 12M18 6 6 18")
    Glyph.CHECK -> icon("M5 12.5l4.5 4.5L19 7.5")
    Glyph.WARNING -> icon("M12 4l9.5 16h-19zM12 10v4M12 17v.1")
    Glyph.INFO -> icon("${RING}M12 11.5v5M12 8v.1")
    Glyph.SHUFFLE -> icon("M3 7h3c5 0 5 10 10 10h4M3 17h3c5 0 5-10 10-10h4M18 4l3 3-3 3M18 14l3 3-3 3")
    Glyph.SHARE -> icon("M17.5 5.5 6.5 12l11 6.5", SHARE_ENDS)
    Glyph.PRINT -> icon("M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z")
    Glyph.PROJECT -> icon("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5")
    Glyph.SAVE -> icon("M12 4v11M7.5 10.5 12 15l4.5-4.5M5 16v4h14v-4")
    Glyph.OPEN -> icon("M3 19V5h6l2 2.5h8V11M3 19l3.5-8H22l-3.5 8z")
    Glyph.COPY -> icon("M9 8h11v13H9zM5 16V4h10")
    Glyph.EDIT -> icon("M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5")
    Glyph.DELETE -> icon("M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5")
    Glyph.PICTURE -> icon("${BOX}M4 17l5-5 4 4 2.5-2.5L20 18", dot(15.5, 8.5))
    Glyph.SETTINGS -> icon("M4 7h8M17 7h3M4 17h3M12 17h8" + dot(14.5, 7, 2.5) + dot(9.5, 17, 2.5))
    Glyph.STAR -> icon(filled = STAR)
    Glyph.CALENDAR -> icon("M4 6h16v14H4zM4 10.5h16M8 3.5V6M16 3.5V6", dot(15, 15.5))
    Glyph.CHART -> icon("M4 4v16h16M8 15l3.5-4.5 3 2.5L19 7")
    Glyph.CLIPBOARD -> icon("M8.5 5H5v16h14V5h-3.5M9 3h6v4H9zM9 12h6M9 16h4")
    Glyph.KEYBOARD -> icon("M2.5 6h19v12h-19zM8 14.5h8M6.5 10h.1M10 10h.1M14 10h.1M17.5 10h.1")
    Glyph.LOCK -> icon("M5.5 10.5h13V20h-13zM8.5 10.5v-3a3.5 3.5 0 0 1 7 0v3M12 14.5V16")
    Glyph.PEOPLE -> icon(dot(9, 8.5, 3.3) + "M3 20a6 5.5 0 0 1 12 0M15.5 5.4a3.3 3.3 0 0 1 0 6.2M18 15.2q3 1.6 3 4.8")
}

private val ROUTE_ENDS = dot(5.5, 5.5, 1.5) + dot(18.5, 18.5, 1.5)
private val SHARE_ENDS = dot(17.5, 5.5, 1.8) + dot(6.5, 12, 1.8) + dot(17.5, 18.5, 1.8)
private const val CALCULATOR_KEYS = "M9 12.5h.1M12 12.5h.1M15 12.5h.1M9 16.5h.1M12 16.5h.1M15 16.5h.1"

/** Path data on a grid of 24: both parts are stroked, and the second is filled too. */
private fun icon(stroked: String = "", filled: String = ""): ImageVector {
    val ink = SolidColor(Color.Black)
    val builder = ImageVector.Builder("glyph", 24.dp, 24.dp, 24f, 24f)
    for ((data, fill) in listOf(stroked to null, filled to ink)) {
        builder.addPath(
            addPathNodes(data),
            fill = fill,
            stroke = ink,
            strokeLineWidth = 1.9f,
            strokeLineCap = StrokeCap.Round,
            strokeLineJoin = StrokeJoin.Round,
        )
    }
    return builder.build()
}
