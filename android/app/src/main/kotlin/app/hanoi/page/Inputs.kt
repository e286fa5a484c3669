package app.hanoi.page

import android.view.inputmethod.EditorInfo
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.foundation.selection.toggleable
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.ExperimentalMaterial3Api
import androidx.compose.material3.LocalTextStyle
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.RadioButton
import androidx.compose.material3.Slider
import androidx.compose.material3.SliderDefaults
import androidx.compose.material3.Switch
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.ExperimentalComposeUiApi
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.platform.InterceptPlatformTextInput
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.LocalFocusManager
import androidx.compose.ui.platform.PlatformTextInputInterceptor
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.error
import androidx.compose.ui.semantics.hideFromAccessibility
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.text.TextRange
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardCapitalization
import androidx.compose.ui.text.input.KeyboardType
import androidx.compose.ui.text.input.TextFieldValue
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.hanoi.ui.FittedText
import app.hanoi.ui.Gap
import app.hanoi.ui.LocalSession
import app.hanoi.ui.Stepper
import app.hanoi.ui.Target
import app.hanoi.ui.TileShape
import app.hanoi.ui.color
import app.hanoi.ui.palette
import app.hanoi.ui.type
import uniffi.hanoi_core.BlockKind
import uniffi.hanoi_core.FieldKeyboard
import uniffi.hanoi_core.Input

@Composable
fun Toggle(block: BlockKind.Toggle, modifier: Modifier = Modifier) {
    val session = LocalSession.current
    val row = modifier.toggleable(block.on, role = Role.Switch) { session.control(block.action, Input.Flag(it)) }
    Row(row.heightIn(Target).padding(vertical = 6.dp), Arrangement.spacedBy(Gap), Alignment.CenterVertically) {
        Column(Modifier.weight(1f)) {
            Text(block.label, style = type.bodyLarge)
            if (block.detail.isNotEmpty()) Text(block.detail, color = palette.muted.color, style = type.bodyMedium)
        }
        Switch(block.on, onCheckedChange = null)
    }
}

/** Segments beside the label, or under it, or a list: the first that fits. */
@Composable
fun Choice(block: BlockKind.Choice, modifier: Modifier = Modifier) {
    val session = LocalSession.current
    val choose = { index: Int -> session.control(block.action, Input.Index(index.toUInt())) }
    val measurer = rememberTextMeasurer(block.options.size + 1)
    val (labelWidth, widths) = with(LocalDensity.current) {
        val label = measurer.measure(block.label, type.bodyLarge).size.width.toDp()
        label to block.options.map { maxOf(measurer.measure(it, type.labelLarge).size.width.toDp() + 16.dp, Target) }
    }
    BoxWithConstraints(modifier) {
        val room = maxWidth
        val equal = ((widths.maxOrNull() ?: 0.dp) + Gap) * widths.size
        if (block.label.isNotEmpty() && labelWidth + Gap + equal <= room) {
            Row(verticalAlignment = Alignment.CenterVertically) {
                Text(block.label, Modifier.weight(1f), style = type.bodyLarge)
                Segments(block, widths = null, Modifier.width(equal), choose)
            }
        } else {
            Column(verticalArrangement = Arrangement.spacedBy(6.dp)) {
                if (block.label.isNotEmpty()) Text(block.label, style = type.bodyLarge)
                if (widths.fold(0.dp, Dp::plus) <= room) {
                    Segments(block, widths.takeIf { equal > room }, Modifier.fillMaxWidth(), choose)
                } else {
                    Options(block, choose)
                }
            }
        }
    }
}

/** Equal segments; or, given `widths`, tight ones. */
@Composable
private fun Segments(block: BlockKind.Choice, widths: List<Dp>?, modifier: Modifier, choose: (Int) -> Unit) {
    Row(modifier.background(palette.tile.color, CircleShape).selectableGroup()) {
        block.options.forEachIndexed { index, option ->
            val selected = index == block.selected.toInt()
            val segment = Modifier.weight(widths?.get(index)?.value ?: 1f).heightIn(Target).clip(CircleShape)
                .selectable(selected, role = Role.RadioButton) { choose(index) }.padding(3.dp)
            Box(if (selected) segment.background(palette.primary.color, CircleShape) else segment, Alignment.Center) {
                val ink = if (selected) palette.onPrimary else palette.ink
                Text(option, color = ink.color, style = type.labelLarge, softWrap = false)
            }
        }
    }
}

@Composable
private fun Options(block: BlockKind.Choice, choose: (Int) -> Unit) {
    Column(Modifier.selectableGroup()) {
        block.options.forEachIndexed { index, option ->
            val selected = index == block.selected.toInt()
            val row = Modifier.clip(TileShape).selectable(selected, role = Role.RadioButton) { choose(index) }
            Row(row.fillMaxWidth().heightIn(Target), Arrangement.spacedBy(Gap), Alignment.CenterVertically) {
                RadioButton(selected, onClick = null)
                Text(option, style = type.bodyLarge)
            }
        }
    }
}

@OptIn(ExperimentalMaterial3Api::class)
@Composable
fun LabelledSlider(block: BlockKind.Slider, modifier: Modifier = Modifier) {
    val session = LocalSession.current
    var dragged by remember { mutableStateOf<Float?>(null) }
    Column(modifier) {
        // The slider itself speaks both.
        val unspoken = Modifier.semantics(mergeDescendants = true) { hideFromAccessibility() }
        FlowRow(unspoken.fillMaxWidth(), Arrangement.SpaceBetween) {
            Text(block.label, Modifier.padding(end = Gap), style = type.bodyLarge)
            FittedText(block.value, type.titleSmall)
        }
        Slider(
            value = dragged ?: block.fraction.toFloat(),
            onValueChange = {
                dragged = it
                session.control(block.action, Input.Fraction(it.toDouble()))
            },
            modifier = Modifier.heightIn(Target).semantics {
                contentDescription = block.label
                stateDescription = block.value
            },
            onValueChangeFinished = { dragged = null },
            steps = (block.stops.toInt() - 2).takeIf { it in 0..MOST_STEPS } ?: 0,
            thumb = { Spacer(Modifier.size(5.dp, 32.dp).background(palette.primary.color, CircleShape)) },
            track = {
                SliderDefaults.Track(it, Modifier.height(12.dp), drawStopIndicator = null, drawTick = { _, _ -> })
            },
        )
    }
}

/** Past this a finger cannot feel the stops, and the core rounds anyway. */
private const val MOST_STEPS = 200

@Composable
fun ValueStepper(block: BlockKind.Stepper, modifier: Modifier = Modifier) {
    Stepper(block.less, block.more, modifier.fillMaxWidth()) {
        val spoken = Modifier.semantics { liveRegion = LiveRegionMode.Polite }
        Text(block.value, spoken.weight(1f), textAlign = TextAlign.Center, style = type.titleSmall)
    }
}

@OptIn(ExperimentalComposeUiApi::class)
@Composable
fun Field(block: BlockKind.Field, modifier: Modifier = Modifier) {
    val session = LocalSession.current
    val focus = LocalFocusManager.current
    var value by remember(block.revision) { mutableStateOf(TextFieldValue(block.text, TextRange(block.text.length))) }
    val lines = block.keyboard == FieldKeyboard.LINES
    val note = block.error ?: block.help
    InterceptPlatformTextInput(Incognito) {
        OutlinedTextField(
            value = value,
            onValueChange = {
                val edited = it.text != value.text
                value = it
                if (edited) session.control(block.action, Input.Typed(it.text))
            },
            modifier = modifier.fillMaxWidth().semantics { block.error?.let { error(it) } },
            textStyle = if (lines) type.bodyMedium.copy(fontFamily = FontFamily.Monospace) else type.bodyLarge,
            label = { FittedText(block.label, LocalTextStyle.current) },
            supportingText = if (note.isEmpty()) null else ({ Text(note) }),
            isError = block.error != null,
            keyboardOptions = keyboard(block.keyboard),
            keyboardActions = KeyboardActions {
                focus.clearFocus()
                block.submit?.let(session::control)
            },
            singleLine = !lines,
            minLines = if (lines) 3 else 1,
            maxLines = if (lines) 8 else 1,
            shape = TileShape,
        )
    }
}

private fun keyboard(kind: FieldKeyboard): KeyboardOptions = when (kind) {
    FieldKeyboard.CAPITALS -> KeyboardOptions(KeyboardCapitalization.Characters, imeAction = ImeAction.Done)
    FieldKeyboard.DIGITS -> KeyboardOptions(keyboardType = KeyboardType.Number, imeAction = ImeAction.Done)
    FieldKeyboard.LINES -> KeyboardOptions.Default
}.copy(autoCorrectEnabled = false)

/** Asks the keyboard not to suggest or learn: a participant's code must not turn up in another app. */
@OptIn(ExperimentalComposeUiApi::class)
private val Incognito = PlatformTextInputInterceptor { request, next ->
    next.startInputMethod { editor ->
        request.createInputConnection(editor).also {
            editor.imeOptions = editor.imeOptions or EditorInfo.IME_FLAG_NO_PERSONALIZED_LEARNING
            editor.inputType = editor.inputType or EditorInfo.TYPE_TEXT_FLAG_NO_SUGGESTIONS
        }
    }
}
