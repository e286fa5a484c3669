package app.hanoi.ui

import androidx.activity.BackEventCompat
import androidx.activity.compose.BackHandler
import androidx.activity.compose.PredictiveBackHandler
import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.LinearOutSlowInEasing
import androidx.compose.animation.core.tween
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.derivedStateOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.GraphicsLayerScope
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.unit.dp
import app.hanoi.page.PageScreen
import uniffi.hanoi_core.AppView
import uniffi.hanoi_core.Event

/** Shows the current tab's top route, and the one under it during a back gesture. */
@Composable
fun Navigation(view: AppView, modifier: Modifier = Modifier) {
    val session = LocalSession.current
    val stack = view.tabs.first { it.id == view.currentTab }.stack
    val home = view.tabs.first()
    val top = stack.last()
    val below = stack.getOrNull(stack.size - 2) ?: home.stack.last().takeIf { home.id != view.currentTab }

    var gesture by remember { mutableStateOf<BackEventCompat?>(null) }
    val peeking by remember { derivedStateOf { gesture != null } }
    BackHandler(view.locked) {}
    PredictiveBackHandler(below != null && !view.locked) { events ->
        try {
            events.collect { gesture = it }
            session.send(if (stack.size > 1) Event.Pop(top) else Event.SelectTab(home.id))
        } finally {
            gesture = null
        }
    }

    val scrollPlaces = rememberSaveableStateHolder()
    Box(modifier.fillMaxSize()) {
        for (route in listOfNotNull(below.takeIf { peeking }, top)) {
            key(route) {
                val closable = view.tabs.none { it.stack.first() == route } && !view.locked
                val arrival = remember { Animatable(if (route == top && closable) 0f else 1f) }
                LaunchedEffect(Unit) { arrival.animateTo(1f, tween(200)) }
                val layer = Modifier.fillMaxSize().graphicsLayer {
                    alpha = arrival.value
                    translationX = (1 - arrival.value) * 32.dp.toPx()
                    gesture?.takeIf { route == top }?.let { recede(it) }
                }
                Box(layer.background(palette.paper.color)) {
                    scrollPlaces.SaveableStateProvider(route.toLong()) {
                        PageScreen(route, view.backLabel.takeIf { closable })
                    }
                }
            }
        }
    }
}

private fun GraphicsLayerScope.recede(gesture: BackEventCompat) {
    val progress = LinearOutSlowInEasing.transform(gesture.progress)
    val away = if (gesture.swipeEdge == BackEventCompat.EDGE_RIGHT) -1 else 1
    scaleX = 1 - progress * 0.12f
    scaleY = scaleX
    translationX = away * progress * size.width * 0.15f
    shadowElevation = 8.dp.toPx()
    shape = CardShape
    clip = true
}
