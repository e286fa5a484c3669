package app.hanoi.harness

import androidx.compose.ui.geometry.Size
import app.hanoi.Session
import uniffi.hanoi_bindings.HanoiApp
import uniffi.hanoi_core.AppView
import uniffi.hanoi_core.BlockKind
import uniffi.hanoi_core.Event
import uniffi.hanoi_core.FigureMap
import uniffi.hanoi_core.Input
import uniffi.hanoi_core.Page
import uniffi.hanoi_core.PaneBody

/** Opens every page that rows, drawn buttons, sections and the game's menu lead to, so that a new page is covered unasked. */
class Explorer(
    private val view: () -> AppView,
    private val page: (UInt) -> Page?,
    private val map: (String) -> FigureMap?,
    private val send: (Event) -> Unit,
) {
    private val seen = mutableSetOf<String>()
    private val stack get() = view().stack

    fun explore(visit: (UInt, Page) -> Unit) {
        for (tab in view().tabs) {
            send(Event.SelectTab(tab.id))
            val menu = page(stack.last())?.toolbar?.menu?.filter { it.enabled }?.map { it.action }
            if (menu != null) follow(menu, visit) else enter(visit)
            val sections = page(stack.last())?.panes?.first()?.head?.firstOrNull()?.blocks?.first()?.kind
            if (sections !is BlockKind.Choice) continue
            for (section in sections.options.indices.reversed()) {
                send(Event.Control(sections.action, Input.Index(section.toUInt())))
                enter(visit)
            }
        }
    }

    private fun enter(visit: (UInt, Page) -> Unit) {
        val route = stack.last()
        val page = page(route)?.takeIf { seen.add(it.title) } ?: return
        visit(route, page)
        val rows = page.blocks.filterIsInstance<BlockKind.Rows>().flatMap { it.rows }
        val drawn = page.blocks.filterIsInstance<BlockKind.Figure>().mapNotNull { map(it.figure) }
        val hotspots = drawn.flatMap { it.hotspots }.map { it.action }
        follow((rows.filter { it.leadsOn }.mapNotNull { it.action } + hotspots).take(12), visit)
    }

    private fun follow(actions: List<String>, visit: (UInt, Page) -> Unit) {
        val (tab, base) = view().currentTab to stack
        for (action in actions) {
            send(Event.Control(action, Input.Press))
            view().prompt?.let { send(Event.Control(it.cancel.action, Input.Press)) }
            if (view().currentTab != tab) send(Event.SelectTab(tab))
            if (stack.take(base.size) != base) return
            if (stack.size > base.size) enter(visit)
            stack.getOrNull(base.size)?.let { send(Event.Pop(it)) }
        }
    }
}

val AppView.stack get() = tabs.first { it.id == currentTab }.stack

val Page.blocks get() = panes.flatMap { it.head + it.body.allPanels + it.foot }.flatMap { it.blocks }.map { it.kind }

private val PaneBody.allPanels get() = when (this) {
    is PaneBody.Scrolling -> listOfNotNull(lead) + panels
    is PaneBody.Stage -> emptyList()
}

val Page.toolbar get() = blocks.filterIsInstance<BlockKind.Toolbar>().firstOrNull()

val Page.board get() = (panes.first().body as PaneBody.Stage).figure

val Page.moves get() = blocks.firstNotNullOf {
    (it as? BlockKind.Counters)?.stats ?: (it as? BlockKind.Stats)?.tiles
}[0]

val HanoiApp.game get() = page(view().tabs[0].stack[0])

val Session.game get() = page(view.tabs[0].stack[0])!!

private fun Device.map(figure: String) = session.figureMap(figure, Size(360f, 300f))

fun Device.explore(visit: (UInt, Page) -> Unit) = Explorer({ session.view }, session::page, ::map) {
    session.send(it)
    pass(250, drawEveryMs = 125)
}.explore(visit)
