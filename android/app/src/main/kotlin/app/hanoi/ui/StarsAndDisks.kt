package app.hanoi.ui

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Icon
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.lerp
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import uniffi.hanoi_core.DiskChip
import uniffi.hanoi_core.Glyph
import uniffi.hanoi_core.Stars

@Composable
fun StarRow(stars: Stars) {
    Row(Modifier.clearAndSetSemantics { contentDescription = stars.spoken }) {
        repeat(stars.outOf.toInt()) { index ->
            if (index < stars.earned.toInt()) {
                GlyphIcon(Glyph.STAR, Modifier.size(18.dp), tint = palette.star.color)
            } else {
                Icon(StarOutline, null, Modifier.size(18.dp).padding(1.dp), palette.outline.color)
            }
        }
    }
}

@Composable
fun SmallDisk(disk: DiskChip): Unit = LimitFontScale(1.15f) {
    val face = disk.color.color
    val shading = Brush.verticalGradient(
        0f to lerp(face, Color.White, 0.13f),
        0.8f to face,
        1f to lerp(face, Color.Black, 0.3f),
    )
    Box(Modifier.width(52.dp), Alignment.Center) {
        val shape = Modifier.size(30.dp + 22.dp * disk.size, 26.dp).background(shading, RoundedCornerShape(8.dp))
        Box(shape, Alignment.Center) {
            Text(disk.number, color = disk.ink.color, fontWeight = FontWeight.Bold, style = type.labelLarge)
        }
    }
}
