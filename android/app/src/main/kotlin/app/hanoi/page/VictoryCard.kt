package app.hanoi.page

import android.os.SystemClock
import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.CubicBezierEasing
import androidx.compose.animation.core.LinearEasing
import androidx.compose.animation.core.tween
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.derivedStateOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.hanoi.ui.CardShape
import app.hanoi.ui.CommandRows
import app.hanoi.ui.FittedText
import app.hanoi.ui.StarRow
import app.hanoi.ui.card
import app.hanoi.ui.color
import app.hanoi.ui.palette
import app.hanoi.ui.type
import uniffi.hanoi_core.Victory

private const val WAIT_MS = 450
private const val FADE_MS = 150
private const val POP_MS = 150
private val Overshoot = CubicBezierEasing(0.3f, 1.8f, 0.6f, 1f)

/** Comes in once the tower has gleamed; then its stars pop. Compose skips both under reduced motion. */
@Composable
fun VictoryCard(victory: Victory) {
    val total = (WAIT_MS + FADE_MS + POP_MS * (victory.stars?.outOf?.toInt() ?: 0)).toFloat()
    // Timed from the win, so that it is simply there after a rotation or a visit to another page.
    val elapsed = remember {
        Animatable(victory.wonAtMs?.let { minOf(total, (SystemClock.uptimeMillis() - it.toLong()).toFloat()) } ?: total)
    }
    LaunchedEffect(Unit) { elapsed.animateTo(total, tween((total - elapsed.value).toInt(), easing = LinearEasing)) }
    fun progress(startMs: Int, lengthMs: Int): Float = ((elapsed.value - startMs) / lengthMs).coerceIn(0f, 1f)

    // Until it shows it is not there, so a stray tap after the last move presses nothing.
    val shown by remember { derivedStateOf { elapsed.value > WAIT_MS } }
    if (!shown) return
    val card = Modifier.graphicsLayer { alpha = progress(WAIT_MS, FADE_MS) }.card()
    val inside = Modifier.clip(CardShape).verticalScroll(rememberScrollState()).padding(16.dp, 12.dp)
    Column(card.then(inside), Arrangement.spacedBy(6.dp), Alignment.CenterHorizontally) {
        victory.stars?.let { stars ->
            StarRow(stars, 40.dp) { Overshoot.transform(progress(WAIT_MS + FADE_MS + POP_MS * it, POP_MS)) }
        }
        FittedText(victory.title, type.titleLarge, Modifier.semantics { heading() })
        Text(victory.text, color = palette.muted.color, textAlign = TextAlign.Center, style = type.bodyMedium)
        CommandRows(victory.buttons, Modifier.padding(top = 4.dp))
    }
}
