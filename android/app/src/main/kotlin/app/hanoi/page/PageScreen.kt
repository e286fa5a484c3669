package app.hanoi.page

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.WindowInsetsSides
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.LazyItemScope
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.material3.IconButton
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.derivedStateOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.runtime.structuralEqualityPolicy
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.RectangleShape
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.layout.onSizeChanged
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.hanoi.figure.Figure
import app.hanoi.ui.GlyphIcon
import app.hanoi.ui.LimitFontScale
import app.hanoi.ui.LocalSession
import app.hanoi.ui.card
import app.hanoi.ui.color
import app.hanoi.ui.palette
import app.hanoi.ui.safe
import app.hanoi.ui.type
import uniffi.hanoi_core.Event
import uniffi.hanoi_core.Glyph
import uniffi.hanoi_core.Page
import uniffi.hanoi_core.Pane
import uniffi.hanoi_core.PaneBody
import uniffi.hanoi_core.Panel
import uniffi.hanoi_core.Reveal

const val PINNED_TAG: String = "pinned"

/** Any screen, as the core has arranged it. With a `backLabel`, it has a button that closes it. */
@Composable
fun PageScreen(route: UInt, backLabel: String?) {
    val session = LocalSession.current
    val page = remember { derivedStateOf(structuralEqualityPolicy()) { session.page(route) } }.value ?: return
    val safe = Modifier.safe(WindowInsetsSides.Vertical + WindowInsetsSides.Horizontal)
    LimitFontScale(if (page.fullScreen) 1.3f else Float.MAX_VALUE) {
        Column(safe.semantics { paneTitle = page.title }) {
            if (page.titleBar) TitleBar(page, backLabel) { session.send(Event.Pop(route)) }
            Row {
                val ground = if (page.fullScreen) Modifier.card(RectangleShape) else Modifier
                for (pane in page.panes) {
                    val side = pane.width?.let { Modifier.width(it.dp).then(ground) }
                    PaneView(pane, page.reveal, side ?: Modifier.weight(1f))
                }
            }
        }
    }
}

@Composable
private fun TitleBar(page: Page, backLabel: String?, onBack: () -> Unit) {
    // It lines up with the first panel.
    val start = (page.panes.first().body as? PaneBody.Scrolling)?.panels?.firstOrNull()?.margin?.start ?: 0f
    val place = Modifier.heightIn(56.dp).padding(start = maxOf(start - 8, 0f).dp, end = 16.dp)
    Row(place, verticalAlignment = Alignment.CenterVertically) {
        if (backLabel == null) {
            Spacer(Modifier.width(16.dp))
        } else {
            IconButton(onBack) { GlyphIcon(Glyph.BACK, label = backLabel) }
        }
        LimitFontScale(1.3f) { Text(page.title, Modifier.semantics { heading() }, style = type.titleLarge) }
    }
}

@Composable
private fun PaneView(pane: Pane, reveal: Reveal?, modifier: Modifier) {
    Column(modifier) {
        Panels(pane.head)
        when (val body = pane.body) {
            is PaneBody.Scrolling -> PanelList(body.lead, body.panels, reveal, Modifier.weight(1f))

            is PaneBody.Stage -> {
                Figure(body.figure, body.description, Modifier.weight(1f).fillMaxWidth().padding(body.inset.dp))
            }
        }
        Panels(pane.foot)
    }
}

@Composable
private fun PanelList(first: Panel?, panels: List<Panel>, reveal: Reveal?, modifier: Modifier) {
    val slices = remember(panels) { panels.flatMap(::slices) }
    val list = rememberLazyListState()
    var firstHeight by remember { mutableIntStateOf(0) }
    val pinned by remember { derivedStateOf { firstHeight * 2 < list.layoutInfo.viewportSize.height } }

    var revealed by rememberSaveable { mutableStateOf<String?>(null) }
    LaunchedEffect(reveal) {
        if (reveal == null || revealed == reveal.toString()) return@LaunchedEffect
        revealed = reveal.toString()
        val index = slices.indexOfFirst { it.panel == reveal.panel }
        when {
            first?.id == reveal.panel -> if (!pinned) list.animateScrollToItem(0)
            index < 0 -> Unit
            first == null -> list.animateScrollToItem(index)
            else -> list.animateScrollToItem(index + 1, if (pinned) -firstHeight else 0)
        }
    }

    LazyColumn(modifier, list) {
        if (first != null) {
            val content: @Composable LazyItemScope.(Int) -> Unit = {
                // It takes every touch on it, so that none reaches what has scrolled underneath.
                val cover = Modifier.testTag(PINNED_TAG).background(palette.paper.color).pointerInput(Unit) {}
                Panels(listOf(first), cover.onSizeChanged { firstHeight = it.height })
            }
            if (pinned) stickyHeader(PINNED_TAG, content = content) else item(PINNED_TAG) { content(0) }
        }
        items(slices, key = { it.key }, contentType = { it.kind::class }) { SliceView(it) }
    }
}

@Composable
private fun Panels(panels: List<Panel>, modifier: Modifier = Modifier) {
    Column(modifier) { panels.flatMap(::slices).forEach { key(it.key) { SliceView(it) } } }
}
