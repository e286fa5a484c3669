import HanoiCore
import HanoiModel
import SwiftUI

/// Every screen but the game.
struct PageView: View {
  let page: Page
  @State private var leadHeight: CGFloat = 0
  @State private var revealed: Reveal?

  var body: some View {
    GeometryReader { proxy in
      // The inset holds the keyboard, whose coming must not resize a figure.
      let room = proxy.size.height + proxy.safeAreaInsets.bottom - 104
      if page.layout == .stage {
        VStack(spacing: 12) {
          ForEach(page.panels, id: \.id) { PanelView(panel: $0, room: nil) }
        }
        .padding(12).frame(maxWidth: .infinity, maxHeight: .infinity)
        // A stage cannot scroll, so larger text would push its button out of reach.
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
      } else if let lead = page.lead, proxy.size.width >= 640 {
        HStack(spacing: 0) {
          ScrollView { PanelView(panel: lead, room: room).padding(12) }
          column(nil, page.panels.dropFirst(), room)
        }
      } else {
        let pinned = page.lead?.hasField == false && leadHeight < proxy.size.height / 2
        VStack(spacing: 0) {
          if pinned, let lead = page.lead { measured(lead, room).padding([.horizontal, .top], 12) }
          column(pinned ? nil : page.lead, page.panels.dropFirst(page.lead == nil ? 0 : 1), room)
        }
      }
    }
  }

  private func measured(_ lead: Panel, _ room: CGFloat) -> some View {
    PanelView(panel: lead, room: room).fixedSize(horizontal: false, vertical: true).background {
      GeometryReader { proxy in
        let height = proxy.size.height
        Color.clear.onChange(of: height, initial: true) { leadHeight = height }
      }
    }
  }

  private func column(_ lead: Panel?, _ panels: ArraySlice<Panel>, _ room: CGFloat) -> some View {
    ScrollViewReader { scroller in
      ScrollView {
        LazyVStack(spacing: 12) {
          if let lead { measured(lead, room).id(lead.id) }
          ForEach(panels, id: \.id) { PanelView(panel: $0, room: room) }
        }
        .frame(maxWidth: 680).padding(12).fullWidth(.center)
      }
      .scrollDismissesKeyboard(.interactively)
      .onChange(of: page.reveal, initial: true) {
        guard let reveal = page.reveal, reveal != revealed else { return }
        revealed = reveal
        scroller.scrollTo(reveal.panel, anchor: .top)
      }
    }
  }
}

private struct PanelView: Themed {
  let panel: Panel
  let room: CGFloat?
  @Environment(AppModel.self) var model

  var body: some View {
    VStack(alignment: .leading, spacing: 12) {
      ForEach(panel.blocks, id: \.id) { block in
        let inset = panel.card && !block.bleeds
        BlockView(block: block, room: room).padding(.horizontal, inset ? 16 : 0)
          .padding(.top, inset && block.id == panel.blocks.first?.id ? 12 : 0)
          .padding(.bottom, inset && block.id == panel.blocks.last?.id ? 12 : 0)
      }
    }
    .fullWidth().clipShape(RoundedRectangle(cornerRadius: panel.card ? 20 : 0))
    .background { if panel.card { cardShape } }
  }
}
