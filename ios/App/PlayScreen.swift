import HanoiCore
import HanoiModel
import SwiftUI

/// The game: one column in a tall window, and a side panel in a wide one.
struct PlayScreen: Themed {
  let play: PlayView
  @Environment(AppModel.self) var model

  var body: some View {
    GeometryReader { proxy in
      let wide = proxy.size.width > proxy.size.height * 1.15
      HStack(spacing: 0) {
        VStack(spacing: 4) {
          header.padding(.horizontal, 12)
          if !wide { stats }
          FigureView(figure: play.figure, description: play.title)
            .overlay(alignment: .top) { if !wide { messages.padding(12) } }
          if !wide { controls.padding(.horizontal, 12).padding(.bottom, 8) }
        }
        if wide { sidePanel.frame(width: min(320, proxy.size.width * 0.42)) }
      }
    }
    // Larger text would leave no room for the board.
    .dynamicTypeSize(...DynamicTypeSize.accessibility2)
  }

  private var header: some View {
    HStack(spacing: 4) {
      HStack(spacing: 0) {
        iconButton(play.fewer)
        Text(play.size).font(.headline).shrinking()
        iconButton(play.more)
      }
      .background { cardShape }.layoutPriority(1)
      if !play.band.isEmpty {
        Text(play.band).font(.footnote).shrinking().padding(8).tile(palette.colors(lit: true))
      }
      Spacer(minLength: 0)
      iconButton(play.restart)
      GameMenu(label: play.menuLabel, items: play.menu).equatable()
    }
    .buttonStyle(.plain)
  }

  private var stats: some View {
    HStack {
      ForEach(play.stats, id: \.label) { stat in
        VStack(spacing: 0) {
          Text(stat.value).font(.serif(.title2)).monospacedDigit()
          caption(stat.label)
        }
        .shrinking().fullWidth(.center).accessibilityElement(children: .combine)
      }
    }
  }

  private var messages: some View {
    VStack(spacing: 8) {
      if let banner = play.banner { BannerView(banner: banner) }
      if let victory = play.victory { VictoryCard(victory: victory) }
      if let speed = play.speed { BlockView(block: speed).padding(12).background { cardShape } }
    }
    .frame(maxWidth: 480)
  }

  private var controls: some View {
    HStack(alignment: .top, spacing: 8) {
      ForEach(Array(play.controls.enumerated()), id: \.offset) { item in
        let control = item.element
        let colors = palette.colors(of: control.style)
        button(control) {
          IconTile(icon: control.icon ?? .more, label: control.label, colors: colors)
        }
      }
    }
    .buttonStyle(.plain)
  }

  private var sidePanel: some View {
    VStack(spacing: 8) {
      ScrollView {
        VStack(alignment: .leading, spacing: 12) {
          Text(play.title).font(.serif(.title2)).accessibilityAddTraits(.isHeader)
          messages
          StatTiles(tiles: play.stats)
          if !play.recent.isEmpty { Text(play.recentTitle).font(.serif(.headline)) }
          RowList(rows: play.recent)
        }
      }
      controls
    }
    .padding(12).background(color(\.card))
  }
}

/// Equatable, or each tick of the clock would rebuild it while it is open.
private struct GameMenu: Themed, Equatable {
  let label: String
  let items: [Command]
  @Environment(AppModel.self) var model

  nonisolated static func == (a: Self, b: Self) -> Bool { a.label == b.label && a.items == b.items }

  var body: some View {
    Menu {
      ForEach(items, id: \.action) { item in
        button(item) { Label(item.label, systemImage: (item.icon ?? .next).symbol) }
      }
    } label: {
      Image(Glyph.menu).frame(minWidth: 48, minHeight: 48)
    }
    .accessibilityLabel(label)
  }
}

/// An icon on a tile, over its name.
struct IconTile: Themed {
  let icon: Glyph
  let label: String
  let colors: Colors
  @Environment(AppModel.self) var model

  var body: some View {
    VStack(spacing: 4) {
      Image(icon).font(.title3).frame(maxWidth: .infinity, minHeight: 48).tile(colors, radius: 16)
        .accessibilityHidden(true)
      Text(label).font(.caption).shrinking().foregroundStyle(color(\.ink))
    }
    .contentShape(Rectangle())
  }
}

/// Touches pass through all of it but its button.
struct BannerView: Themed {
  let banner: Banner
  @Environment(AppModel.self) var model

  var body: some View {
    HStack(spacing: 12) {
      Image(banner.icon).foregroundStyle(color(banner.warning ? \.primary : \.hint))
        .accessibilityHidden(true).allowsHitTesting(false)
      VStack(alignment: .leading, spacing: 4) {
        Text(banner.text).font(.subheadline)
        if !banner.headline.isEmpty { Text(banner.headline).font(.serif(.headline)) }
      }
      .fullWidth().padding(.vertical, 12).accessibilityElement(children: .combine)
      .allowsHitTesting(false)
      if let dismiss = banner.dismiss { iconButton(dismiss) }
    }
    .padding(.horizontal, 12).foregroundStyle(color(\.ink))
    .background { cardShape.allowsHitTesting(false) }
  }
}

private struct VictoryCard: Themed {
  let victory: Victory
  @Environment(AppModel.self) var model
  @Environment(\.accessibilityReduceMotion) private var reduceMotion
  @State private var arrived = false

  var body: some View {
    let shown = arrived || reduceMotion || !model.hasJustCome(victory)
    VStack(spacing: 8) {
      VStack(spacing: 8) {
        Text(victory.title).font(.serif(.title2)).accessibilityAddTraits(.isHeader)
          .accessibilityIdentifier("victory")
        if let stars = victory.stars { StarRow(stars: stars, shown: shown).font(.largeTitle) }
        Text(victory.text).font(.subheadline)
      }
      .multilineTextAlignment(.center).allowsHitTesting(false)
      ButtonRow(commands: victory.buttons)
    }
    .padding(16).background { cardShape.allowsHitTesting(false) }
    .opacity(shown ? 1 : 0).animation(.easeOut(duration: 0.2).delay(0.45), value: shown)
    .onAppear { arrived = true }
  }
}
