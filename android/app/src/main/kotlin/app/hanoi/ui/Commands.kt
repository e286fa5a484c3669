package app.hanoi.ui

import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.defaultMinSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.Button
import androidx.compose.material3.ButtonColors
import androidx.compose.material3.IconButton
import androidx.compose.material3.IconButtonDefaults
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import uniffi.hanoi_core.Command
import uniffi.hanoi_core.CommandStyle
import uniffi.hanoi_core.Glyph

@Composable
fun Command.press(): () -> Unit {
    val session = LocalSession.current
    return { session.control(action) }
}

@Composable
fun CommandRows(commands: List<Command>, modifier: Modifier = Modifier) {
    SharedRows(modifier) {
        commands.forEach { CommandButton(it, if (it.style == CommandStyle.ICON_ONLY) KeepWidth else Modifier) }
    }
}

@Composable
fun CommandButton(command: Command, modifier: Modifier = Modifier) {
    val iconOnly = command.style == CommandStyle.ICON_ONLY && command.icon != null
    Button(
        onClick = command.press(),
        modifier = modifier.defaultMinSize(Target, Target),
        enabled = command.enabled,
        shape = CircleShape,
        colors = command.colors(),
        elevation = null,
        border = command.border(),
        contentPadding = PaddingValues(if (iconOnly) 0.dp else 14.dp, 6.dp),
    ) {
        command.icon?.let {
            if (iconOnly) {
                GlyphIcon(it, label = command.label)
            } else {
                GlyphIcon(it, Modifier.padding(end = 8.dp).size(20.dp))
            }
        }
        if (!iconOnly) Text(command.label, textAlign = TextAlign.Center)
    }
}

/** A command shown as its bare icon. */
@Composable
fun CommandIcon(command: Command, fallback: Glyph, tint: Color = LocalContentColor.current) {
    val colors = IconButtonDefaults.iconButtonColors(contentColor = tint, disabledContentColor = palette.outline.color)
    IconButton(command.press(), enabled = command.enabled, colors = colors) {
        GlyphIcon(command.icon ?: fallback, label = command.label)
    }
}

/** A value between a minus and a plus. */
@Composable
fun Stepper(less: Command, more: Command, modifier: Modifier = Modifier, value: @Composable RowScope.() -> Unit) {
    Row(modifier.card(CircleShape), verticalAlignment = Alignment.CenterVertically) {
        CommandIcon(less, Glyph.MINUS, palette.primary.color)
        value()
        CommandIcon(more, Glyph.PLUS, palette.primary.color)
    }
}

@Composable
private fun Command.colors(): ButtonColors {
    val (container, content) = when (style) {
        CommandStyle.PRIMARY -> palette.primary.color to palette.onPrimary.color
        CommandStyle.TONAL, CommandStyle.ICON_ONLY -> palette.tile.color to palette.ink.color
        CommandStyle.HELP -> palette.hintTile.color to palette.hint.color
        CommandStyle.OUTLINED, CommandStyle.DESTRUCTIVE -> Color.Transparent to palette.primary.color
    }
    return ButtonColors(container, content, Color.Transparent, palette.outline.color)
}

@Composable
private fun Command.border(): BorderStroke? = when {
    !enabled -> BorderStroke(1.dp, palette.line.color)
    style == CommandStyle.HELP -> BorderStroke(1.dp, palette.hint.color.copy(alpha = 0.4f))
    style == CommandStyle.OUTLINED -> BorderStroke(1.dp, palette.outline.color)
    style == CommandStyle.DESTRUCTIVE -> BorderStroke(1.dp, palette.primary.color)
    else -> null
}
