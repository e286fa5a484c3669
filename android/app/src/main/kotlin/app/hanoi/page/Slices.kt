package app.hanoi.page

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.hanoi.ui.CardRadius
import app.hanoi.ui.color
import app.hanoi.ui.palette
import uniffi.hanoi_core.BlockKind
import uniffi.hanoi_core.Margin
import uniffi.hanoi_core.Panel

/** A strip of a panel: one block, or a few rows of a long list. Pages are lazy strip by strip. */
data class Slice(
    val key: String,
    val panel: String,
    val card: Boolean,
    val kind: BlockKind,
    val first: Boolean,
    val last: Boolean,
    val spaceAbove: Dp,
    val margin: Margin,
)

private const val ROWS_A_SLICE = 6

fun slices(panel: Panel): List<Slice> {
    val parts = panel.blocks.flatMap { (id, kind) ->
        val kinds = if (kind is BlockKind.Rows) kind.rows.chunked(ROWS_A_SLICE).map(BlockKind::Rows) else listOf(kind)
        kinds.mapIndexed { index, part -> "${panel.id}/$id/$index" to part }
    }
    return parts.mapIndexed { index, (key, kind) ->
        val above = parts.getOrNull(index - 1)?.second
        val space = when {
            above == null -> if (panel.card) kind.inset() else 0.dp
            above is BlockKind.Rows && kind is BlockKind.Rows -> 0.dp
            above is BlockKind.Heading && kind !is BlockKind.Stats && kind !is BlockKind.Buttons -> 4.dp
            kind is BlockKind.Heading -> 16.dp
            kind is BlockKind.Choice && kind.label.isNotEmpty() -> 12.dp
            above.isRow() || kind.isRow() -> 4.dp
            else -> 10.dp
        }
        Slice(key, panel.id, panel.card, kind, index == 0, index == parts.lastIndex, space, panel.margin)
    }
}

@Composable
fun SliceView(slice: Slice) {
    val kind = slice.kind
    val side = when {
        kind.bleeds() -> 0.dp
        !slice.card -> if (kind is BlockKind.Heading || kind is BlockKind.Paragraph) 8.dp else 0.dp
        kind is BlockKind.Rows || kind is BlockKind.Table -> 8.dp
        else -> 16.dp
    }
    val below = if (slice.card && slice.last) kind.inset() else 0.dp
    val ground = if (slice.card) Modifier.cardStrip(slice.first, slice.last) else Modifier
    val around = with(slice.margin) {
        val (above, under) = (if (slice.first) top else 0f) to (if (slice.last) bottom else 0f)
        Modifier.padding(start.dp, above.dp, end.dp, under.dp)
    }
    Box(
        around.fillMaxWidth().then(ground).padding(side, slice.spaceAbove, side, below),
        propagateMinConstraints = true,
    ) {
        BlockView(kind)
    }
}

private fun BlockKind.bleeds(): Boolean = this is BlockKind.Figure && bleed

/** Rows bring their own padding. */
private fun BlockKind.isRow(): Boolean = this is BlockKind.Rows || this is BlockKind.Toggle

/** The space between a block and its card's top or bottom. */
private fun BlockKind.inset(): Dp = when {
    bleeds() -> 0.dp
    isRow() -> 6.dp
    else -> 14.dp
}

/** Part of a card: its edge is drawn past any end that is not the card's own, and clipped there. */
@Composable
private fun Modifier.cardStrip(first: Boolean, last: Boolean): Modifier {
    val (top, bottom) = listOf(first, last).map { if (it) CardRadius else 0.dp }
    val line = palette.line.color
    return clip(RoundedCornerShape(top, top, bottom, bottom)).background(palette.card.color).drawWithContent {
        drawContent()
        val radius = CardRadius.toPx()
        val edge = Rect(0f, if (first) 0f else -radius * 2, size.width, size.height + if (last) 0f else radius * 2)
        drawRoundRect(line, edge.topLeft, edge.size, CornerRadius(radius), Stroke(2.dp.toPx()))
    }
}
