package app.hanoi.page

import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.DropdownMenu
import androidx.compose.material3.DropdownMenuItem
import androidx.compose.material3.IconButton
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.unit.dp
import app.hanoi.ui.CommandButton
import app.hanoi.ui.CommandIcon
import app.hanoi.ui.FittedText
import app.hanoi.ui.GlyphIcon
import app.hanoi.ui.Stepper
import app.hanoi.ui.TileShape
import app.hanoi.ui.color
import app.hanoi.ui.palette
import app.hanoi.ui.press
import app.hanoi.ui.type
import uniffi.hanoi_core.BlockKind
import uniffi.hanoi_core.Command
import uniffi.hanoi_core.CommandStyle
import uniffi.hanoi_core.Glyph

@Composable
fun Toolbar(bar: BlockKind.Toolbar) {
    Row(verticalAlignment = Alignment.CenterVertically) {
        bar.lead?.let { CommandIcon(it, Glyph.MAP) }
        Row(Modifier.weight(1f), Arrangement.spacedBy(16.dp), Alignment.CenterVertically) {
            val (less, more) = bar.less to bar.more
            if (less != null && more != null) {
                Stepper(less, more) {
                    Name(bar, type.titleSmall, Alignment.CenterHorizontally, Modifier.weight(1f, fill = false))
                }
            } else {
                Name(bar, type.headlineSmall, Alignment.Start, Modifier.padding(start = 4.dp))
            }
            if (bar.status.isNotEmpty()) FittedText(bar.status, type.titleSmall)
        }
        bar.buttons.forEach { if (it.style == CommandStyle.PRIMARY) CommandButton(it) else CommandIcon(it, Glyph.MORE) }
        Menu(bar.menuLabel, bar.menu)
    }
}

@Composable
private fun Name(bar: BlockKind.Toolbar, style: TextStyle, alignment: Alignment.Horizontal, modifier: Modifier) {
    Column(modifier.semantics(mergeDescendants = true) {}, horizontalAlignment = alignment) {
        FittedText(bar.title, style)
        if (bar.detail.isNotEmpty()) FittedText(bar.detail, type.bodySmall, color = palette.muted.color)
    }
}

@Composable
private fun Menu(label: String, commands: List<Command>) {
    var open by remember { mutableStateOf(false) }
    Box {
        IconButton({ open = true }) { GlyphIcon(Glyph.MENU, label = label) }
        DropdownMenu(open, { open = false }, shape = TileShape, border = BorderStroke(1.dp, palette.line.color)) {
            for (command in commands) {
                val press = command.press()
                DropdownMenuItem(
                    text = { Text(command.label, style = type.bodyLarge) },
                    onClick = {
                        open = false
                        press()
                    },
                    leadingIcon = { command.icon?.let { GlyphIcon(it) } },
                    enabled = command.enabled,
                )
            }
        }
    }
}
