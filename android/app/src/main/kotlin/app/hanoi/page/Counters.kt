package app.hanoi.page

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.VerticalDivider
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.hanoi.ui.FittedText
import app.hanoi.ui.LimitFontScale
import app.hanoi.ui.color
import app.hanoi.ui.palette
import app.hanoi.ui.type
import uniffi.hanoi_core.Stat

@Composable
fun Counters(stats: List<Stat>, inline: Boolean): Unit = LimitFontScale(if (inline) 1f else 1.3f) {
    Row(verticalAlignment = Alignment.CenterVertically) {
        stats.forEachIndexed { index, stat ->
            if (index > 0) VerticalDivider(Modifier.height(if (inline) 16.dp else 40.dp))
            val cell = Modifier.weight(1f).padding(horizontal = 4.dp).semantics(mergeDescendants = true) {}
            val words = @Composable {
                FittedText(stat.value, if (inline) type.titleMedium else type.titleLarge)
                FittedText(stat.label, type.bodySmall, color = palette.muted.color)
            }
            if (inline) {
                Row(cell, Arrangement.spacedBy(4.dp, Alignment.CenterHorizontally), Alignment.CenterVertically) {
                    words()
                }
            } else {
                Column(cell, horizontalAlignment = Alignment.CenterHorizontally) { words() }
            }
        }
    }
}
