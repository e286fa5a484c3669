package app.hanoi.page

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.clickable
import androidx.compose.foundation.indication
import androidx.compose.foundation.interaction.MutableInteractionSource
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.VerticalDivider
import androidx.compose.material3.ripple
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.hanoi.ui.FittedText
import app.hanoi.ui.GlyphIcon
import app.hanoi.ui.LimitFontScale
import app.hanoi.ui.Target
import app.hanoi.ui.border
import app.hanoi.ui.color
import app.hanoi.ui.colors
import app.hanoi.ui.palette
import app.hanoi.ui.press
import app.hanoi.ui.type
import uniffi.hanoi_core.Command
import uniffi.hanoi_core.Stat

private val ControlShape = RoundedCornerShape(16.dp)

@Composable
fun Counters(stats: List<Stat>, inline: Boolean): Unit = LimitFontScale(if (inline) 1f else 1.3f) {
    Row(verticalAlignment = Alignment.CenterVertically) {
        stats.forEachIndexed { index, stat ->
            if (index > 0) VerticalDivider(Modifier.height(if (inline) 16.dp else 40.dp))
            val cell = Modifier.weight(1f).padding(horizontal = 4.dp).semantics(mergeDescendants = true) {}
            val words = @Composable {
                FittedText(stat.value, if (inline) type.titleMedium else type.titleLarge)
                FittedText(stat.label, type.bodySmall, color = palette.muted.color)
            }
            if (inline) {
                Row(cell, Arrangement.spacedBy(4.dp, Alignment.CenterHorizontally), Alignment.CenterVertically) {
                    words()
                }
            } else {
                Column(cell, horizontalAlignment = Alignment.CenterHorizontally) { words() }
            }
        }
    }
}

@Composable
fun Tiles(buttons: List<Command>, labelled: Boolean): Unit = LimitFontScale(1.2f) {
    Row { buttons.forEach { ControlTile(it, labelled, Modifier.weight(1f)) } }
}

@Composable
private fun ControlTile(command: Command, labelled: Boolean, modifier: Modifier) {
    val presses = remember { MutableInteractionSource() }
    val colors = command.colors()
    Column(
        modifier.clickable(presses, null, command.enabled, role = Role.Button, onClick = command.press()),
        Arrangement.spacedBy(4.dp),
        Alignment.CenterHorizontally,
    ) {
        val ground = command.border()?.let { Modifier.border(it, ControlShape) }
            ?: Modifier.background(colors.containerColor)
        val tile = Modifier.padding(horizontal = 4.dp).size(60.dp, Target).clip(ControlShape).then(ground)
        Box(tile.indication(presses, ripple()), Alignment.Center) {
            val tint = if (command.enabled) colors.contentColor else colors.disabledContentColor
            command.icon?.let { GlyphIcon(it, label = command.label.takeUnless { labelled }, tint = tint) }
        }
        val ink = (if (command.enabled) palette.ink else palette.muted).color
        if (labelled) FittedText(command.label, type.labelMedium, Modifier.padding(horizontal = 1.dp), ink)
    }
}
