import { Toolbar } from "@base-ui/react/toolbar";
import { Link, type LinkProps } from "@tanstack/react-router";
import { AxisBottom, AxisLeft } from "@visx/axis";
import { useParentSize } from "@visx/responsive";
import { scaleBand, scaleLinear } from "@visx/scale";
import { BarStack } from "@visx/shape";
import { type ReactNode, useState } from "react";
import { formatCount, formatDay } from "../format.ts";
import { Legend, type Part } from "./parts.tsx";

export interface Series<Day> {
  label: string;
  color: string;
  count: (day: Day) => number;
}

interface Props<Day> {
  label: string;
  days: Day[];
  series: readonly Series<Day>[];
  /** Where a day's bar leads. */
  link?: (day: string) => Pick<LinkProps, "to" | "search">;
}

const MARGIN = { top: 8, bottom: 26, left: 36 };
const LABEL_WIDTH = 72;

/** A stacked bar a day. The legend gives the figures of the bar under the pointer or the focus. */
export function DailyChart<Day extends { day: string }>({ label, days, series, link }: Props<Day>): ReactNode {
  const { parentRef, width, height } = useParentSize({ debounceTime: 0 });
  const [active, setActive] = useState<Day>();

  const partsOf = (chosen: Day[]): Part[] =>
    series.map(({ label, color, count }) => ({
      label,
      color,
      value: chosen.reduce((sum, day) => sum + count(day), 0),
    }));
  const totalOf = (day: Day): number => series.reduce((sum, { count }) => sum + count(day), 0);
  const describe = (day: Day): string =>
    `${formatDay(day.day)}: ${partsOf([day])
      .flatMap((part) => (part.value ? `${part.label} ${part.value}` : []))
      .join(", ")}`;

  const floor = height - MARGIN.bottom;
  const x = scaleBand({ domain: days.map(({ day }) => day), range: [MARGIN.left, width], padding: 0.28 });
  const y = scaleLinear({ domain: [0, Math.max(3, ...days.map(totalOf))], range: [floor, MARGIN.top] }).nice(3);
  const stride = Math.ceil(LABEL_WIDTH / x.step());
  const labelled = x.domain().filter((_day, index) => (days.length - 1 - index) % stride === Math.floor(stride / 2));

  return (
    <div className="card-body stack">
      <div ref={parentRef} className="plot">
        {width > MARGIN.left && (
          <>
            <svg width={width} height={height} aria-hidden="true">
              <AxisLeft
                scale={y}
                left={width}
                numTicks={3}
                tickLength={width - MARGIN.left}
                tickFormat={(value) => formatCount(Number(value))}
                tickLabelProps={{ dx: -8 }}
                hideAxisLine
              />
              <AxisBottom scale={x} top={floor} tickValues={labelled} tickFormat={formatDay} hideTicks hideAxisLine />
              <BarStack
                data={days}
                keys={series.map((_series, index) => index)}
                value={(day, index) => series[index]?.count(day) ?? 0}
                color={(index) => series[index]?.color ?? ""}
                x={({ day }) => day}
                xScale={x}
                yScale={y}
              />
            </svg>
            {/* One tab stop, with the arrow keys moving between bars. */}
            <Toolbar.Root
              aria-label={label}
              onPointerLeave={() => setActive(undefined)}
              onBlur={() => setActive(undefined)}
            >
              {days.filter(totalOf).map((day) => (
                <Toolbar.Link
                  key={day.day}
                  className="day"
                  style={{ left: (x(day.day) ?? 0) - (x.step() - x.bandwidth()) / 2, width: x.step(), height: floor }}
                  aria-label={describe(day)}
                  onPointerEnter={() => setActive(day)}
                  onFocus={() => setActive(day)}
                  render={link ? <Link {...link(day.day)} /> : <span role="img" />}
                />
              ))}
            </Toolbar.Root>
          </>
        )}
      </div>
      <Legend
        title={active ? formatDay(active.day) : `${days.length} days`}
        parts={partsOf(active ? [active] : days)}
      />
    </div>
  );
}
