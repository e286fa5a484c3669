import HanoiCore

/// What VoiceOver must say when it appears. SwiftUI has no live regions.
struct News {
  struct Message: Equatable {
    let text: String
    /// Changes when a page gives the same answer to a new request.
    var revision: UInt32?
  }

  let route: UInt32?
  let title: String
  let messages: [Message]
}

extension AppModel {
  private var news: News {
    let route = view.stack.last
    let page = route.flatMap { pages[$0] }
    var messages = view.alert.map { [News.Message(text: $0.text)] } ?? []
    for panel in page?.panels ?? [] {
      let revision = page?.reveal?.panel == panel.id ? page?.reveal?.revision : nil
      for case .notice(let text, _) in panel.blocks.map(\.kind) {
        messages.append(News.Message(text: text, revision: revision))
      }
    }
    return News(route: route, title: page?.title ?? "", messages: messages)
  }

  /// Says all that is new at once, since a second announcement would cut off the first.
  func speak(_ effects: [Effect]) {
    let (before, now) = (spoken, news)
    spoken = now
    let newScreen = now.route != before?.route
    var texts = newScreen ? [now.title] : []
    texts += now.messages.filter { before?.messages.contains($0) != true }.map(\.text)
    for case .announce(let text) in effects where !texts.contains(text) { texts.append(text) }
    if !texts.isEmpty { device.announce(texts.joined(separator: "\n"), newScreen: newScreen) }
  }
}
