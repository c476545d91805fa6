import { QUIZ_GOALS } from '@contract/choices.ts';
import { capitalise, LANGUAGES } from '@contract/tracks.ts';
import { DAYS, inWeekOrder, slotOf, weekdayOf } from '@contract/week.ts';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ZoneNote } from '../../time/ZoneNote.tsx';
import { Button } from '../../ui/Button.tsx';
import { Glyphs } from '../../ui/Glyphs.tsx';
import { EmptyState, Loading } from '../../ui/States.tsx';
import { ClassCard } from './ClassCard.tsx';
import styles from './Classes.module.css';
import { meetsThen, suits } from './filters.ts';
import type { ClassesView } from './useClassesView.ts';
import { type Timetable, useAllPages } from './useTimetable.ts';

const DAY_GLYPHS = '一二三四五六日';

export function BrowseHeading({ control }: { control: ClassesView }): ReactNode {
  const t = useText();
  const { classType, bannerDismissed, browse, openQuiz, dismissBanner } = control;
  const filters = new Map<string | undefined, string>([
    [undefined, t.classes.all],
    ...LANGUAGES.map((language) => [language, t.common.languages[language]] as const),
  ]);
  // A link may filter by a category or a course's name. That filter is shown too, so that it can be undone.
  const typed = classType?.trim().toLowerCase();
  const chosen = typed === 'all' ? undefined : typed;
  const goal = QUIZ_GOALS.find((one) => one === chosen);
  if (classType && !filters.has(chosen))
    filters.set(chosen, goal ? t.quiz.goals.options[goal] : capitalise(classType.replaceAll('_', ' ')));

  return (
    <>
      {!bannerDismissed && (
        <div className={`spread ${styles.banner}`}>
          <p className="with-icon">
            <Sparkles />
            {t.quiz.banner}
          </p>
          <div className="row">
            <Button variant="secondary" onClick={() => openQuiz()}>
              {t.quiz.take}
            </Button>
            <Button variant="quiet" onClick={dismissBanner}>
              {t.quiz.keepBrowsing}
            </Button>
          </div>
        </div>
      )}
      <div className="spread">
        <div className="stack-tight">
          <h2>{t.classes.browseAll}</h2>
          <ZoneNote />
        </div>
        <div className="row">
          {bannerDismissed && (
            <Button variant="secondary" onClick={() => openQuiz()}>
              {t.quiz.take}
            </Button>
          )}
          <div className={styles.filters} role="group" aria-label={t.classes.filter}>
            {[...filters].map(([value, label]) => (
              <button
                key={label}
                type="button"
                aria-pressed={value === chosen}
                onClick={() => value !== chosen && browse(value)}
              >
                {label}
              </button>
            ))}
          </div>
        </div>
      </div>
    </>
  );
}

export function WeekTimetable({ timetable, control }: { timetable: Timetable; control: ClassesView }): ReactNode {
  const t = useText();
  const { classes, classTypes, placesIn, loadMore, isLoadingMore } = timetable;
  const { filters } = control;
  const isFiltered = Object.keys(filters).length > 0;
  const last = classes.at(-1);
  if (useAllPages(timetable, isFiltered)) return <Loading />;
  if (!last) return <EmptyState glyph="課" title={t.classes.noneTitle} text={t.classes.noneText} />;

  const meetings = inWeekOrder(
    classes
      .filter((item) => suits(item, filters, classTypes))
      .flatMap((item) =>
        item.meetings.filter((meeting) => meetsThen(meeting, filters)).map((meeting) => ({ ...slotOf(meeting), item })),
      ),
  );
  // Classes arrive in week order, so the days after the last one loaded are not known to be empty.
  const days = loadMore ? DAYS.slice(0, DAYS.indexOf(last.day) + 1) : DAYS;
  const count = new Set(meetings.map(({ item }) => item.id)).size;
  return (
    <div>
      {isFiltered && (
        <div className="spread">
          <strong role="status">{count > 0 ? t.classes.count(count) : t.classes.filters.nothing}</strong>
          <Button variant="quiet" onClick={() => control.filter({})}>
            {t.classes.filters.clear}
          </Button>
        </div>
      )}
      {days.map((day, index) => {
        const ofDay = meetings.filter(({ weekday }) => weekday === weekdayOf(day));
        if (isFiltered && ofDay.length === 0) return null;
        return (
          <section key={day} className={styles.day} aria-label={t.time.days[day]}>
            <div className={styles.dayName}>
              <Glyphs text={DAY_GLYPHS.charAt(index)} size="small" />
              <div>
                <h3>{t.time.days[day]}</h3>
                <p className="small muted">{t.classes.count(ofDay.length)}</p>
              </div>
            </div>
            {ofDay.length > 0 && (
              <div className={styles.cards}>
                {ofDay.map(({ item, ...slot }) => (
                  <ClassCard
                    key={`${item.id} ${slot.startMinute}`}
                    item={item}
                    slot={slot}
                    places={placesIn(item.id)}
                  />
                ))}
              </div>
            )}
          </section>
        );
      })}
      {loadMore && (
        <div className="row centred">
          <Button variant="secondary" busy={isLoadingMore} onClick={() => loadMore()}>
            {t.classes.showMore}
          </Button>
        </div>
      )}
    </div>
  );
}
