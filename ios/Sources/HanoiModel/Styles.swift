import HanoiCore

/// A fill and the colour of what stands on it.
public typealias Colors = (fill: UInt32, ink: UInt32)

extension Palette {
  public func colors(of style: CommandStyle) -> Colors {
    switch style {
    case .primary: (primary, onPrimary)
    case .tonal, .iconOnly: (tile, ink)
    case .help: (hintTile, hint)
    case .outlined, .destructive: (0, primary)
    }
  }

  public func colors(of tone: Tone) -> Colors {
    switch tone {
    case .info: (tile, ink)
    case .success: (gold, onGold)
    case .problem: (selected, onSelected)
    }
  }

  public func colors(lit: Bool) -> Colors { lit ? (gold, onGold) : (0, ink) }
}

extension Page {
  /// In reading order.
  public var panels: [Panel] {
    panes.flatMap { pane in
      switch pane.body {
      case .scrolling(let lead, let panels):
        pane.head + [lead].compactMap { $0 } + panels + pane.foot
      case .stage: pane.head + pane.foot
      }
    }
  }
}

extension Block {
  /// Whether it reaches the edges of its card.
  public var bleeds: Bool {
    if case .figure(_, _, _, _, _, let bleed) = kind { bleed } else { false }
  }
}

/// The nearest of a slider's `stops` places; 0 stops means that it is continuous.
public func snap(_ fraction: Double, stops: UInt32) -> Double {
  guard stops > 1 else { return fraction }
  let steps = Double(stops - 1)
  return (fraction * steps).rounded() / steps
}

/// Where one swipe of a screen reader takes a slider: a stop on, or a twentieth if continuous.
public func nudge(_ fraction: Double, up: Bool, stops: UInt32) -> Double {
  let step = stops > 1 ? 1 / Double(stops - 1) : 0.05
  return min(1, max(0, fraction + (up ? step : -step)))
}
