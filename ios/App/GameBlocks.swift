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

struct BannerView: Themed {
  let banner: Banner
  @Environment(AppModel.self) var model

  var body: some View {
    VStack(alignment: .leading, spacing: 8) {
      HStack(spacing: 12) {
        if let disk = banner.disk {
          SmallDisk(disk: disk)
        } else {
          Image(banner.icon).foregroundStyle(color(banner.warning ? \.primary : \.hint))
            .accessibilityHidden(true)
        }
        if banner.headline.isEmpty {
          Text(banner.text).font(.subheadline).fullWidth().padding(.vertical, 8)
        } else {
          Text(banner.headline).font(.serif(.title3)).shrinking().fullWidth()
        }
        if let dismiss = banner.dismiss { iconButton(dismiss) }
      }
      .frame(minHeight: 48)
      if !banner.headline.isEmpty { Text(banner.text).font(.subheadline) }
      if !banner.buttons.isEmpty { ButtonRow(commands: banner.buttons).padding(.bottom, 12) }
    }
    .fixedSize(horizontal: false, vertical: true).padding(.horizontal, 12)
    .foregroundStyle(color(\.ink)).background { cardShape }
  }
}

struct SmallDisk: View {
  let disk: DiskChip

  var body: some View {
    Text(disk.number).font(.caption.weight(.bold)).padding(.vertical, 4)
      .frame(minWidth: 30 + 26 * CGFloat(disk.size)).tile((disk.color, disk.ink), radius: 8)
      .frame(minWidth: 56)
  }
}
