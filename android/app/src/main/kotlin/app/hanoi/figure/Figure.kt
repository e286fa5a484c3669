package app.hanoi.figure

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.absoluteOffset
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.systemGestureExclusion
import androidx.compose.runtime.Composable
import androidx.compose.runtime.derivedStateOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.runtime.structuralEqualityPolicy
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.clipToBounds
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.layout.onSizeChanged
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.IntSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.toSize
import app.hanoi.ui.CardShape
import app.hanoi.ui.LocalSession
import uniffi.hanoi_core.Area
import uniffi.hanoi_core.Hotspot
import uniffi.hanoi_core.SpokenAction
import uniffi.hanoi_core.SpokenNode

const val FIGURE_TAG: String = "figure"

/** A drawing by the core, with its touches, its screen-reader nodes and its claim on the screen's edges. */
@Composable
fun Figure(figure: String, description: String, modifier: Modifier = Modifier) {
    val session = LocalSession.current
    var pixels by remember { mutableStateOf(IntSize.Zero) }
    val density = LocalDensity.current.density
    val map by remember(figure, density) {
        derivedStateOf(structuralEqualityPolicy()) {
            if (pixels == IntSize.Zero) null else session.figureMap(figure, pixels.toSize() / density)
        }
    }
    Box(modifier.onSizeChanged { pixels = it }.clipToBounds().testTag(FIGURE_TAG)) {
        Spacer(Modifier.matchParentSize().graphicsLayer().then(FigureElement(session, figure)))
        map?.gestureExclusions?.forEach { Spacer(Modifier.over(it).systemGestureExclusion()) }
        map?.nodes?.forEach { Spoken(it) }
        if (description.isNotEmpty()) {
            // A screen reader is not given a node that others cover, as a board's pegs would.
            val place = if (map?.nodes.isNullOrEmpty()) Modifier.matchParentSize() else Modifier.size(48.dp)
            Spacer(place.semantics { contentDescription = description })
        }
        map?.hotspots?.forEach { ClearButton(it) }
    }
}

@Composable
private fun ClearButton(hotspot: Hotspot) {
    val session = LocalSession.current
    val button = Modifier.over(hotspot.area).clip(CardShape).clickable(role = Role.Button) {
        session.control(hotspot.action)
    }
    Spacer(button.semantics { contentDescription = hotspot.label })
}

@Composable
private fun Spoken(node: SpokenNode) {
    val session = LocalSession.current
    fun perform(action: SpokenAction): Boolean = true.also { session.control(action.action) }
    Spacer(
        Modifier.over(node.area).semantics(mergeDescendants = true) {
            contentDescription = node.label
            node.actions.firstOrNull()?.let { onClick(it.label) { perform(it) } }
            customActions = node.actions.drop(1).map { CustomAccessibilityAction(it.label) { perform(it) } }
        },
    )
}

private fun Modifier.over(area: Area): Modifier =
    absoluteOffset(area.x.dp, area.y.dp).size(area.width.dp, area.height.dp)
