package app.hanoi.page

import androidx.compose.foundation.background
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import app.hanoi.ui.FittedText
import app.hanoi.ui.Gap
import app.hanoi.ui.GlyphIcon
import app.hanoi.ui.LocalSession
import app.hanoi.ui.SmallDisk
import app.hanoi.ui.StarRow
import app.hanoi.ui.Target
import app.hanoi.ui.TileShape
import app.hanoi.ui.color
import app.hanoi.ui.palette
import app.hanoi.ui.type
import uniffi.hanoi_core.Glyph
import uniffi.hanoi_core.ListRow

@Composable
fun ListRows(rows: List<ListRow>, modifier: Modifier = Modifier) {
    Column(modifier) { rows.forEach { RowView(it) } }
}

@Composable
private fun RowView(row: ListRow) {
    val session = LocalSession.current
    val ink = (if (row.lit) palette.onGold else palette.ink).color
    val muted = (if (row.lit) palette.onGold else palette.muted).color
    val press = row.action?.let { Modifier.clickable(role = Role.Button) { session.control(it) } } ?: Modifier
    val ground = Modifier.clip(TileShape).background(if (row.lit) palette.gold.color else Color.Transparent)
    // What would squeeze the title goes over or under it instead.
    val roomy = LocalDensity.current.fontScale < 1.5f
    val leadBeside = row.lead.length <= if (roomy) 7 else 3
    val trailBeside = row.trail.length <= if (roomy) 14 else 4
    Row(
        ground.then(press).semantics(mergeDescendants = true) { if (row.lit) selected = true }
            .fillMaxWidth().heightIn(Target).padding(8.dp),
        Arrangement.spacedBy(Gap),
        Alignment.CenterVertically,
    ) {
        if (row.lead.isNotEmpty() && leadBeside) {
            Text(row.lead, Modifier.widthIn(20.dp), muted, style = type.bodyMedium)
        }
        val accent = if (row.success) palette.hint else palette.primary
        row.icon?.let { GlyphIcon(it, tint = if (row.lit) ink else accent.color) }
        row.disk?.let { SmallDisk(it) }
        Column(Modifier.weight(1f)) {
            if (!leadBeside) FittedText(row.lead, type.bodySmall, color = muted)
            val weight = if (row.lit) FontWeight.Bold else null
            if (row.title.isNotEmpty()) Text(row.title, color = ink, fontWeight = weight, style = type.bodyLarge)
            if (row.detail.isNotEmpty()) Text(row.detail, color = muted, style = type.bodyMedium)
            if (!trailBeside) Text(row.trail, color = muted, style = type.labelLarge)
        }
        row.stars?.let { StarRow(it) }
        if (row.trail.isNotEmpty() && trailBeside) Text(row.trail, color = muted, style = type.labelLarge)
        if (row.leadsOn) GlyphIcon(Glyph.NEXT, Modifier.size(20.dp), tint = muted)
    }
}
