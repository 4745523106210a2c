format: 1
id: shields
name: Shields
text: A shield that stops all damage, and every visit too.
icon: shield-half-full
color: "#0b6e8f"
order: 1

gauges:
  - {id: shield, name: Shield, kind: dial, max: 1, icon: shield-half-full, color: "#0b6e8f", symbols: [shield-off-outline, shield]}

always:
  - name: Shield up
    icon: shield
    if: {gauge: shield, at_least: 1}
    while: [{immune: all}, {no_visits: true}]
    text: While the shield is **up** (:shield:), you take **no damage** (unless you chose it), but you **can't take planets**. You fly over them.
