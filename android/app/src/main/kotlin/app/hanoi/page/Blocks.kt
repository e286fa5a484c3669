package app.hanoi.page

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.layout
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.constrainHeight
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import androidx.compose.ui.unit.sp
import app.hanoi.figure.Figure
import app.hanoi.ui.BannerCard
import app.hanoi.ui.CommandRows
import app.hanoi.ui.FittedText
import app.hanoi.ui.GlyphIcon
import app.hanoi.ui.LimitFontScale
import app.hanoi.ui.SharedRows
import app.hanoi.ui.TileShape
import app.hanoi.ui.color
import app.hanoi.ui.palette
import app.hanoi.ui.type
import uniffi.hanoi_core.BlockKind
import uniffi.hanoi_core.Emphasis
import uniffi.hanoi_core.Glyph
import uniffi.hanoi_core.Stat
import uniffi.hanoi_core.Tone

/** The one place where each kind of block becomes a native control. */
@Composable
fun BlockView(kind: BlockKind, modifier: Modifier = Modifier) {
    when (kind) {
        is BlockKind.Heading -> Heading(kind.text, modifier)

        is BlockKind.Paragraph -> Paragraph(kind, modifier)

        is BlockKind.Stats -> StatTiles(kind.tiles, modifier)

        is BlockKind.Figure -> Figure(kind.figure, kind.description, modifier.heightFor(kind))

        is BlockKind.Table -> Table(kind, modifier)

        is BlockKind.Code -> Code(kind, modifier)

        is BlockKind.Rows -> ListRows(kind.rows, modifier)

        is BlockKind.Buttons -> CommandRows(kind.buttons, modifier)

        is BlockKind.Toggle -> Toggle(kind, modifier)

        is BlockKind.Choice ->
            // Without a label it switches a tab's sections, and so is a bar.
            LimitFontScale(if (kind.label.isEmpty()) 1.15f else Float.MAX_VALUE) { Choice(kind, modifier) }

        is BlockKind.Slider -> LabelledSlider(kind, modifier)

        is BlockKind.Stepper -> ValueStepper(kind, modifier)

        is BlockKind.Field -> Field(kind, modifier)

        is BlockKind.Notice -> Notice(kind, modifier)

        is BlockKind.Progress -> Progress(kind, modifier)

        is BlockKind.Toolbar -> Toolbar(kind)

        is BlockKind.Counters -> Counters(kind.stats, kind.inline)

        is BlockKind.Message -> BannerCard(kind.banner)
    }
}

@Composable
private fun Heading(text: String, modifier: Modifier = Modifier) {
    Text(text, modifier.semantics { heading() }, style = type.titleMedium)
}

@Composable
private fun Paragraph(block: BlockKind.Paragraph, modifier: Modifier) {
    val style = when (block.emphasis) {
        Emphasis.BODY -> type.bodyMedium.copy(fontSize = 15.sp, lineHeight = 1.5.em)
        Emphasis.MUTED -> type.bodyMedium.copy(color = palette.muted.color)
        Emphasis.DISPLAY -> type.headlineSmall.copy(textAlign = TextAlign.Center)
    }
    Text(block.text, modifier.fillMaxWidth(), style = style)
}

private fun Modifier.heightFor(figure: BlockKind.Figure): Modifier = layout { measurable, constraints ->
    val natural = minOf(constraints.maxWidth / figure.aspect, figure.maxHeight.dp.toPx())
    val height = constraints.constrainHeight(natural.coerceAtLeast(figure.minHeight.dp.toPx()).toInt())
    val content = measurable.measure(Constraints.fixed(constraints.maxWidth, height))
    layout(content.width, height) { content.place(0, 0) }
}

@Composable
private fun StatTiles(tiles: List<Stat>, modifier: Modifier) {
    SharedRows(modifier) {
        // A prominent tile asks for more than any row has, and so gets one to itself.
        tiles.forEach { StatTile(it, if (it.prominent) Modifier.width(2000.dp) else Modifier) }
    }
}

@Composable
private fun StatTile(stat: Stat, modifier: Modifier) {
    val (ground, ink, label) = with(palette) {
        if (stat.prominent) listOf(primary, onPrimary, onPrimary) else listOf(tile, ink, muted)
    }
    Column(modifier.background(ground.color, TileShape).padding(12.dp, 10.dp).semantics(mergeDescendants = true) {}) {
        FittedText(stat.value, if (stat.prominent) type.headlineMedium else type.headlineSmall, color = ink.color)
        val labelStyle = if (stat.prominent) type.bodyMedium else type.bodySmall
        Text(stat.label, Modifier.wrapsPast(112.dp * LocalDensity.current.fontScale), label.color, style = labelStyle)
    }
}

/** Asks for no more than `width`, but uses whatever it is given. */
private fun Modifier.wrapsPast(width: Dp): Modifier = layout { measurable, constraints ->
    val limit = if (constraints.hasBoundedWidth) constraints.maxWidth else width.roundToPx()
    val content = measurable.measure(constraints.copy(minWidth = 0, maxWidth = limit))
    layout(content.width, content.height) { content.place(0, 0) }
}

@Composable
private fun Notice(block: BlockKind.Notice, modifier: Modifier) {
    val (glyph, ground, ink) = when (block.tone) {
        Tone.INFO -> Triple(Glyph.INFO, palette.tile, palette.ink)
        Tone.SUCCESS -> Triple(Glyph.CHECK, palette.gold, palette.onGold)
        Tone.PROBLEM -> Triple(Glyph.WARNING, palette.selected, palette.onSelected)
    }
    val spoken = Modifier.semantics(mergeDescendants = true) { liveRegion = LiveRegionMode.Polite }
    Row(modifier.then(spoken).background(ground.color, TileShape).padding(12.dp), Arrangement.spacedBy(10.dp)) {
        GlyphIcon(glyph, Modifier.size(20.dp), tint = ink.color)
        Text(block.text, Modifier.align(Alignment.CenterVertically), ink.color, style = type.bodyMedium)
    }
}

@Composable
private fun Progress(block: BlockKind.Progress, modifier: Modifier) {
    Column(modifier.semantics(mergeDescendants = true) {}, Arrangement.spacedBy(8.dp)) {
        if (block.label.isNotEmpty()) Text(block.label, style = type.bodyMedium)
        LinearProgressIndicator({ block.fraction.toFloat() }, Modifier.fillMaxWidth().height(6.dp))
    }
}
