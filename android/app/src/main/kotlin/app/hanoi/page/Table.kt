package app.hanoi.page

import androidx.compose.foundation.background
import androidx.compose.foundation.horizontalScroll
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.layout.Measurable
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.SpanStyle
import androidx.compose.ui.text.buildAnnotatedString
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.withStyle
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import app.hanoi.ui.CardShape
import app.hanoi.ui.color
import app.hanoi.ui.palette
import app.hanoi.ui.type
import uniffi.hanoi_core.BlockKind
import uniffi.hanoi_core.ColumnStyle

/** Columns as wide as their cells. Words wrap if that makes it fit; otherwise it scrolls sideways. */
@Composable
fun Table(table: BlockKind.Table, modifier: Modifier = Modifier) {
    val columns = table.columns.size.takeIf { it > 0 } ?: return
    BoxWithConstraints(modifier) {
        val room = constraints.maxWidth
        val stripes = @Composable {
            Spacer(Modifier)
            table.lines.forEach { Stripe(it.lit) }
        }
        val scrolling = Modifier.scrollSideways(palette.outline.color)
        Layout(listOf(stripes, { Cells(table) }), scrolling) { (backgrounds, cells), _ ->
            val lines = cells.chunked(columns)
            val widths = columnWidths(lines, room)
            val placed = lines.map { line ->
                line.zip(widths) { cell, width -> cell.measure(Constraints.fixedWidth(width)) }
            }
            val heights = placed.map { line -> line.maxOf { it.height } }
            val behind = backgrounds.zip(heights) { it, height -> it.measure(Constraints.fixed(widths.sum(), height)) }
            val lefts = widths.runningFold(0, Int::plus)
            val tops = heights.runningFold(0, Int::plus)
            layout(lefts.last(), tops.last()) {
                placed.forEachIndexed { row, line ->
                    behind[row].place(0, tops[row])
                    line.zip(lefts) { cell, left -> cell.place(left, tops[row] + (heights[row] - cell.height) / 2) }
                }
            }
        }
    }
}

/** Shades each edge that hides more, since content can happen to end exactly at one. */
@Composable
private fun Modifier.scrollSideways(shade: Color): Modifier {
    val scroll = rememberScrollState()
    return drawWithContent {
        drawContent()
        val band = Size(14.dp.toPx(), size.height)
        val colors = listOf(shade.copy(alpha = 0.35f), shade.copy(alpha = 0f))
        val right = size.width - band.width
        if (scroll.canScrollBackward) drawRect(Brush.horizontalGradient(colors, 0f, band.width), size = band)
        if (scroll.canScrollForward) {
            drawRect(Brush.horizontalGradient(colors, size.width, right), Offset(right, 0f), band)
        }
    }.horizontalScroll(scroll)
}

private fun columnWidths(lines: List<List<Measurable>>, room: Int): List<Int> {
    val columns = lines.first().indices
    val most = columns.map { column -> lines.maxOf { it[column].maxIntrinsicWidth(Constraints.Infinity) } }
    if (most.sum() <= room) return most.map { it + (room - most.sum()) / most.size }
    val least = columns.map { column -> lines.maxOf { it[column].minIntrinsicWidth(Constraints.Infinity) } }
    val slack = (most.sum() - least.sum()).coerceAtLeast(1)
    // A table that scrolls anyway need not wrap every word.
    val share = if (least.sum() <= room) (room - least.sum()).toFloat() / slack else 0.4f
    return least.zip(most) { low, high -> low + ((high - low) * share).toInt() }
}

@Composable
private fun Cells(table: BlockKind.Table) {
    val padding = Modifier.padding(8.dp, 7.dp)
    val aligned = table.columns.map { if (it.style == ColumnStyle.NUMBERS) TextAlign.End else TextAlign.Start }
    table.columns.forEachIndexed { index, head ->
        Text(head.title, padding, palette.muted.color, textAlign = aligned[index], style = type.labelMedium)
    }
    for (line in table.lines) {
        table.columns.forEachIndexed { index, head ->
            val text = line.cells.getOrElse(index) { "" }
            val words = head.style == ColumnStyle.WORDS
            Text(
                text,
                if (words) padding else padding.then(Unbroken),
                color = (if (line.lit) palette.onGold else palette.ink).color,
                fontWeight = FontWeight.Bold.takeIf { line.lit && head.style != ColumnStyle.MONO },
                fontFamily = FontFamily.Monospace.takeIf { head.style == ColumnStyle.MONO },
                textAlign = aligned[index],
                style = type.bodyMedium,
            )
        }
    }
}

private val Unbroken = Modifier.width(IntrinsicSize.Max)

@Composable
private fun Stripe(lit: Boolean) {
    val line = palette.line.color
    Spacer(
        when {
            lit -> Modifier.background(palette.gold.color, RoundedCornerShape(8.dp))

            else -> Modifier.drawBehind {
                drawLine(line, Offset(8.dp.toPx(), 0f), Offset(size.width - 8.dp.toPx(), 0f))
            }
        },
    )
}

@Composable
fun Code(code: BlockKind.Code, modifier: Modifier = Modifier) {
    BoxWithConstraints(modifier.clip(CardShape).background(palette.code.color)) {
        val style = type.bodyMedium.copy(fontFamily = FontFamily.Monospace, fontSize = if (code.large) 17.sp else 13.sp)
        val digits = code.lines.size.toString().length
        val listing = Modifier.scrollSideways(palette.onCode.color).widthIn(maxWidth).width(IntrinsicSize.Max)
        Column(listing.padding(vertical = 10.dp)) {
            code.lines.forEachIndexed { index, line ->
                val lit = index == code.lit?.toInt()
                val ink = (if (lit) palette.onGold else palette.onCode).color
                val text = buildAnnotatedString {
                    withStyle(SpanStyle(ink.copy(alpha = 0.7f))) { append("${index + 1}".padStart(digits) + " ") }
                    line.spans.forEach { withStyle(SpanStyle(if (lit) ink else it.color.color)) { append(it.text) } }
                }
                val light = Modifier.background(palette.gold.color).semantics { selected = true }
                val ground = if (lit) light else Modifier
                Text(text, ground.fillMaxWidth().padding(14.dp, 3.dp), softWrap = false, style = style)
            }
        }
    }
}
