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
import uniffi.hanoi_bindings.glyphPaths
import uniffi.hanoi_core.Glyph

@Composable
fun GlyphIcon(
    glyph: Glyph,
    modifier: Modifier = Modifier,
    label: String? = null,
    tint: Color = LocalContentColor.current,
) {
    Icon(icons.getOrPut(glyph) { with(glyphPaths(glyph)) { icon(stroked, filled) } }, label, modifier, tint)
}

val StarOutline: ImageVector = icon(glyphPaths(Glyph.STAR).filled)

private val icons = mutableMapOf<Glyph, ImageVector>()

private fun icon(stroked: String, filled: String = ""): ImageVector {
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
