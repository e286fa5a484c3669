package app.hanoi.ui

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.Dialog
import androidx.compose.ui.window.DialogProperties
import uniffi.hanoi_core.Banner
import uniffi.hanoi_core.Glyph
import uniffi.hanoi_core.Prompt

@Composable
fun BannerCard(banner: Banner, modifier: Modifier = Modifier) {
    val ink = (if (banner.warning) palette.onSelected else palette.ink).color
    val hasHeadline = banner.headline.isNotEmpty()
    val card = Modifier.card(edge = if (hasHeadline) palette.hint else palette.line)
    val ground = if (banner.warning) Modifier.background(palette.selected.color, CardShape) else card
    Column(modifier.fillMaxWidth().then(ground).semantics(mergeDescendants = true) {}) {
        Row(Modifier.heightIn(Target).padding(start = 14.dp), verticalAlignment = Alignment.CenterVertically) {
            banner.disk?.let { SmallDisk(it) }
                ?: GlyphIcon(banner.icon, tint = if (banner.warning) ink else palette.hint.color)
            val words = Modifier.weight(1f).padding(10.dp, 8.dp, if (banner.dismiss == null) 10.dp else 0.dp, 8.dp)
            if (hasHeadline) {
                FittedText(banner.headline, type.titleLarge, words, ink)
            } else {
                Text(banner.text, words, ink, style = type.bodyMedium)
            }
            banner.dismiss?.let { CommandIcon(it, Glyph.CLOSE, if (banner.warning) ink else palette.muted.color) }
        }
        val under = Modifier.padding(start = 14.dp, end = 14.dp, bottom = 10.dp)
        if (hasHeadline) Text(banner.text, under, palette.muted.color, style = type.bodyMedium)
        if (banner.buttons.isNotEmpty()) CommandRows(banner.buttons, under)
    }
}

/** It scrolls as a whole, so that every choice can be reached in any window and font size. */
@Composable
fun PromptDialog(prompt: Prompt) {
    val commands = with(prompt) { if (choices.size > 1) choices + cancel else listOf(cancel) + choices }
    Dialog(prompt.cancel.press(), DialogProperties(usePlatformDefaultWidth = false)) {
        val card = Modifier.padding(24.dp).widthIn(max = 420.dp).clip(CardShape).card()
        Column(
            card.semantics { paneTitle = prompt.title }.verticalScroll(rememberScrollState()).padding(20.dp),
            Arrangement.spacedBy(16.dp),
        ) {
            Text(prompt.title, Modifier.semantics { heading() }, style = type.headlineSmall)
            if (prompt.text.isNotEmpty()) Text(prompt.text, color = palette.muted.color, style = type.bodyMedium)
            CommandRows(commands)
        }
    }
}
