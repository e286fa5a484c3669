package app.hanoi.ui

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.WindowInsetsSides
import androidx.compose.foundation.layout.consumeWindowInsets
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.ime
import androidx.compose.foundation.layout.imePadding
import androidx.compose.foundation.layout.only
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawing
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Badge
import androidx.compose.material3.BadgedBox
import androidx.compose.material3.NavigationRailItem
import androidx.compose.material3.ShortNavigationBar
import androidx.compose.material3.ShortNavigationBarItem
import androidx.compose.runtime.Composable
import androidx.compose.runtime.derivedStateOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import uniffi.hanoi_core.AppView
import uniffi.hanoi_core.Banner
import uniffi.hanoi_core.Event
import uniffi.hanoi_core.TabEntry
import uniffi.hanoi_core.TabId
import uniffi.hanoi_core.TabStyle

/** Everything around a screen: the tabs, as a bar or a rail, and messages about the whole app. */
@Composable
fun Shell(view: AppView) {
    val keyboard = WindowInsets.ime
    val density = LocalDensity.current
    val typing by remember(keyboard, density) { derivedStateOf { keyboard.getBottom(density) > 0 } }
    val rail = view.tabStyle == TabStyle.RAIL
    val bar = (view.tabStyle == TabStyle.BAR || view.tabStyle == TabStyle.ICONS) && !typing
    Row(Modifier.imePadding()) {
        if (rail) TabRail(view.tabs, view.currentTab)
        Column(Modifier.consumeIf(rail, WindowInsetsSides.Start)) {
            view.alert?.let { Alert(it) }
            val screen = Modifier.weight(1f).consumeIf(bar, WindowInsetsSides.Bottom)
            Navigation(view, screen.consumeIf(view.alert != null, WindowInsetsSides.Top))
            if (bar) TabBar(view.tabs, view.currentTab, labelled = view.tabStyle == TabStyle.BAR)
        }
    }
    view.prompt?.let { PromptDialog(it) }
}

/** Keeps clear of the system's bars and cut-outs on these sides. */
@Composable
fun Modifier.safe(sides: WindowInsetsSides): Modifier = windowInsetsPadding(WindowInsets.safeDrawing.only(sides))

@Composable
private fun Modifier.consumeIf(covered: Boolean, side: WindowInsetsSides): Modifier =
    if (covered) consumeWindowInsets(WindowInsets.safeDrawing.only(side)) else this

@Composable
private fun Alert(banner: Banner): Unit = LimitFontScale(1.3f) {
    val place = Modifier.safe(WindowInsetsSides.Top + WindowInsetsSides.Horizontal).padding(Gap, 4.dp)
    BannerCard(banner, place.semantics { liveRegion = LiveRegionMode.Polite })
}

@Composable
private fun TabBar(tabs: List<TabEntry>, current: TabId, labelled: Boolean): Unit = LimitFontScale(1.15f) {
    val session = LocalSession.current
    ShortNavigationBar(containerColor = palette.nav.color) {
        for (tab in tabs) {
            ShortNavigationBarItem(
                selected = tab.id == current,
                onClick = { session.send(Event.SelectTab(tab.id)) },
                icon = { TabIcon(tab, tab.label.takeUnless { labelled }) },
                label = if (labelled) ({ TabLabel(tab, current) }) else null,
            )
        }
    }
}

@Composable
private fun TabRail(tabs: List<TabEntry>, current: TabId): Unit = LimitFontScale(1.15f) {
    val session = LocalSession.current
    val ground = Modifier.fillMaxHeight().background(palette.nav.color)
    Column(
        ground.safe(WindowInsetsSides.Start + WindowInsetsSides.Vertical).width(88.dp)
            .verticalScroll(rememberScrollState()).selectableGroup(),
        Arrangement.spacedBy(6.dp, Alignment.CenterVertically),
        Alignment.CenterHorizontally,
    ) {
        for (tab in tabs) {
            NavigationRailItem(
                selected = tab.id == current,
                onClick = { session.send(Event.SelectTab(tab.id)) },
                icon = { TabIcon(tab, null) },
                label = { TabLabel(tab, current) },
            )
        }
    }
}

@Composable
private fun TabIcon(tab: TabEntry, label: String?) {
    BadgedBox({ if (tab.badge) Badge() }) { GlyphIcon(tab.icon, label = label) }
}

@Composable
private fun TabLabel(tab: TabEntry, current: TabId) {
    val weight = if (tab.id == current) FontWeight.Bold else FontWeight.Medium
    FittedText(tab.label, type.labelMedium.copy(fontWeight = weight))
}
