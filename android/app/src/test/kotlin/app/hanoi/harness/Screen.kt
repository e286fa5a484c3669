package app.hanoi.harness

import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.node.RootForTest
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.SemanticsPropertyKey
import androidx.compose.ui.semantics.getAllSemanticsNodes
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.unit.toSize
import androidx.core.view.allViews
import app.hanoi.figure.FIGURE_TAG
import app.hanoi.page.PINNED_TAG
import kotlin.math.abs

// What is on the screen, read from the tree that screen readers get.

operator fun <T> SemanticsNode.get(key: SemanticsPropertyKey<T>): T? = config.getOrNull(key)

val SemanticsNode.texts: List<String>
    get() = this[SemanticsProperties.Text].orEmpty().map { it.text } +
        this[SemanticsProperties.ContentDescription].orEmpty() +
        listOfNotNull(this[SemanticsProperties.EditableText]?.text, this[SemanticsProperties.StateDescription])

val SemanticsNode.isControl get() = SemanticsActions.OnClick in config || SemanticsActions.SetProgress in config

val SemanticsNode.ancestors get() = generateSequence(this) { it.parent }

/** Its place in the window, with any part that is scrolled out of sight. */
val SemanticsNode.place get() = Rect(positionInWindow, size.toSize())

/** The nodes of the topmost window. */
fun Device.nodes(merged: Boolean = true): List<SemanticsNode> {
    val owner = windows.last().allViews.filterIsInstance<RootForTest>().first().semanticsOwner
    return owner.getAllSemanticsNodes(merged).filter { node -> node.ancestors.all { it.layoutInfo.isPlaced } }
}

fun Device.figures() = nodes(merged = false).filter { it[SemanticsProperties.TestTag] == FIGURE_TAG }

/** The columns of the first board on the screen, from peg A on. */
fun Device.pegs(): List<SemanticsNode> {
    val pegs = figures().map { figure -> figure.children.filter { it.config.isMergingSemanticsOfDescendants } }
        .find { nodes -> nodes.size >= 3 && nodes.any { it.isControl } }
    return checkNotNull(pegs) { "no playable board among ${shownTexts()}" }.sortedBy { it.place.left }
}

fun Device.shownTexts() = nodes().flatMap { it.texts }.distinct()

/** Scrolls to a node that says `text`. Whole texts come before parts, and controls before words. */
fun Device.seek(text: String, suits: (SemanticsNode) -> Boolean = { true }): SemanticsNode? {
    fun plain(words: String) = words.replace(Regex("[\u00a0\u202f]"), " ")
    fun look() = nodes().filter { node -> suits(node) && node.texts.any { plain(text) in plain(it) } }
        .minWithOrNull(compareBy({ it.texts.none { words -> plain(words) == plain(text) } }, { !it.isControl }))
    if (look() == null) {
        scrollToTop()
        var swipes = 0
        while (look() == null) if (swipes++ == 200 || !scroll(size.second * 0.45f)) return null
    }
    repeat(4) { if (!uncover(look() ?: return null)) return look() }
    return look()
}

fun Device.find(text: String, suits: (SemanticsNode) -> Boolean = { true }) =
    checkNotNull(seek(text, suits)) { "nothing suitable says \"$text\"; in sight: ${shownTexts()}" }

/** Scrolls a node's middle into sight. False if it already is. */
fun Device.uncover(node: SemanticsNode): Boolean {
    val scroller = node.ancestors.find { SemanticsProperties.VerticalScrollAxisRange in it.config } ?: return false
    val pinned = scroller.children.find { it[SemanticsProperties.TestTag] == PINNED_TAG }
    val covered = pinned != null && node.ancestors.none { it.id == pinned.id }
    val top = if (covered) maxOf(pinned.place.bottom, scroller.place.top) else scroller.place.top
    val margin = minOf(node.place.height, scroller.place.bottom - top) / 2 - 1
    val middle = node.place.center.y
    val excess = middle - middle.coerceIn(top + margin, maxOf(top + margin, scroller.place.bottom - margin))
    return abs(excess) > 2 && scroll(excess / density, scroller)
}

fun Device.scroller() = nodes().lastOrNull {
    SemanticsProperties.VerticalScrollAxisRange in it.config && SemanticsProperties.EditableText !in it.config
}

/** False if there was nowhere further to go. */
fun Device.scroll(dp: Float, scroller: SemanticsNode? = scroller()): Boolean {
    val range = scroller?.get(SemanticsProperties.VerticalScrollAxisRange) ?: return false
    if (if (dp > 0) range.value() >= range.maxValue() else range.value() <= 0) return false
    val scroll = scroller[SemanticsActions.ScrollBy]?.action ?: return false
    scroll(0f, dp * density)
    // Its animation runs on after reaching an end, and until it stops a touch only stops it.
    pass(800, drawEveryMs = 400)
    return true
}

fun Device.scrollToTop() {
    scroller()?.get(SemanticsActions.ScrollToIndex)?.action?.invoke(0)
    pass(FRAME_MS * 2)
    scroll(-10_000f)
}

/** Controls that are too small or have no name, and texts that are cut short. */
fun Device.faults(): List<String> {
    val least = 48 * density - 1
    val controls = nodes().filter { it.isControl && it.parent?.get(SemanticsProperties.TestTag) != FIGURE_TAG }
    val small = controls.filter { minOf(it.layoutInfo.width, it.layoutInfo.height) < least }
    val cut = nodes(merged = false).filter { node ->
        val layouts = mutableListOf<TextLayoutResult>()
        node[SemanticsActions.GetTextLayoutResult]?.action?.invoke(layouts)
        SemanticsProperties.EditableText !in node.config && layouts.any { it.isCut() }
    }
    return small.map { "${it.texts} is under 48 dp" } +
        controls.filter { it.texts.all(String::isBlank) }.map { "the control at ${it.place} has no name" } +
        cut.map { "${it.texts} is cut short" }
}

private fun TextLayoutResult.isCut() = multiParagraph.height > size.height + 1 ||
    (!layoutInput.softWrap && multiParagraph.maxIntrinsicWidth > size.width + 1)

/** The number of moves that the game's screen shows. */
fun Device.movesShown() = find(session.game.moves.label).texts.first()
