package app.hanoi.ui

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.ColorScheme
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Typography
import androidx.compose.material3.darkColorScheme
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.ReadOnlyComposable
import androidx.compose.runtime.remember
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Shape
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.intl.LocaleList
import androidx.compose.ui.text.style.LineHeightStyle
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import androidx.compose.ui.unit.sp
import app.hanoi.Session
import uniffi.hanoi_core.Palette

val LocalSession: ProvidableCompositionLocal<Session> = staticCompositionLocalOf { error("no session") }
private val LocalPalette = staticCompositionLocalOf<Palette> { error("no palette") }

val palette: Palette
    @Composable @ReadOnlyComposable
    get() = LocalPalette.current

val type: Typography
    @Composable @ReadOnlyComposable
    get() = MaterialTheme.typography

val UInt.color: Color get() = Color(toInt())

val CardRadius: Dp = 20.dp
val CardShape: Shape = RoundedCornerShape(CardRadius)
val TileShape: Shape = RoundedCornerShape(12.dp)

/** The margin of a screen, and the gap between cards. */
val Gap: Dp = 12.dp

/** The least size of anything that can be touched. */
val Target: Dp = 48.dp

/** Material 3 in the core's colours. */
@Composable
fun HanoiTheme(palette: Palette, language: String, content: @Composable () -> Unit) {
    MaterialTheme(
        colorScheme = remember(palette) { palette.scheme() },
        typography = remember(language) { typography(language) },
    ) {
        CompositionLocalProvider(
            LocalPalette provides palette,
            LocalContentColor provides palette.ink.color,
            content = content,
        )
    }
}

@Composable
fun Modifier.card(shape: Shape = CardShape, edge: UInt = palette.line): Modifier =
    background(palette.card.color, shape).border(1.dp, edge.color, shape)

/** For bars, whose labels cannot wrap: text grows with the user's setting only up to `scale`. */
@Composable
fun LimitFontScale(scale: Float, content: @Composable () -> Unit) {
    val density = LocalDensity.current
    val limited = if (density.fontScale > scale) Density(density.density, scale) else density
    CompositionLocalProvider(LocalDensity provides limited, content = content)
}

private fun Palette.scheme(): ColorScheme = (if (dark) darkColorScheme() else lightColorScheme()).copy(
    primary = primary.color,
    onPrimary = onPrimary.color,
    secondary = onSelected.color,
    secondaryContainer = selected.color,
    onSecondaryContainer = onSelected.color,
    background = paper.color,
    onBackground = ink.color,
    surface = paper.color,
    onSurface = ink.color,
    onSurfaceVariant = muted.color,
    surfaceContainer = card.color,
    surfaceContainerHigh = card.color,
    surfaceContainerHighest = tile.color,
    outline = outline.color,
    outlineVariant = line.color,
    error = primary.color,
)

private fun typography(language: String): Typography {
    val base = TextStyle(
        fontFeatureSettings = "tnum",
        localeList = LocaleList(language),
        lineHeightStyle = LineHeightStyle(LineHeightStyle.Alignment.Center, LineHeightStyle.Trim.None),
    )
    fun sans(size: Int, line: Int, weight: FontWeight = FontWeight.Normal): TextStyle =
        base.copy(fontSize = size.sp, lineHeight = (line.toFloat() / size).em, fontWeight = weight)
    fun serif(size: Int, line: Int): TextStyle = sans(size, line, FontWeight.Bold).copy(fontFamily = FontFamily.Serif)
    return Typography(
        displaySmall = serif(40, 48),
        headlineMedium = serif(24, 30),
        headlineSmall = serif(20, 26),
        titleLarge = serif(22, 28),
        titleMedium = serif(17, 23),
        titleSmall = sans(16, 22, FontWeight.Medium),
        bodyLarge = sans(16, 22),
        bodyMedium = sans(14, 20),
        bodySmall = sans(12, 16),
        labelLarge = sans(14, 20, FontWeight.Medium),
        labelMedium = sans(12, 16, FontWeight.Medium),
    )
}
