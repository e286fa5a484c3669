import HanoiCore
import HanoiModel
import SwiftUI

/// Equatable, or each tick of the clock would rebuild it while it is open.
struct GameMenu: Themed, Equatable {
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
      if !label.isEmpty { Text(label).font(.caption).shrinking().foregroundStyle(color(\.ink)) }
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

struct VictoryCard: Themed {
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
    .fullWidth(.center).padding(16).background { cardShape.allowsHitTesting(false) }
    .opacity(shown ? 1 : 0).animation(.easeOut(duration: 0.2).delay(0.45), value: shown)
    .onAppear { arrived = true }
  }
}
