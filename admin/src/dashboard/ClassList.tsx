import { CATEGORIES, splitCategories } from '@contract/choices.ts';
import type { AdminClass } from '@contract/classes.ts';
import { LANGUAGES } from '@contract/tracks.ts';
import { Box, Button, useMediaQuery } from '@mui/material';
import { LayoutGrid } from 'lucide-react';
import type { ReactElement } from 'react';
import { CanAccess, useListContext } from 'react-admin';
import { Link } from 'react-router';
import { useClassTypes } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { categoryName, CLASS_STATUS_NAMES } from '../i18n/names.ts';
import { optionsFrom } from '../ui/format.ts';
import { DayInput, RoomInput, SelectInput, TermInput } from '../ui/inputs.tsx';
import { FilterBar, ListResults } from '../ui/ListResults.tsx';
import { Panel } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { ClassCards, ClassTable } from './ClassTable.tsx';
import { t } from './texts.ts';

function NoClasses(): ReactElement {
  const starts = (
    <CanAccess action="create" resource="classes">
      <Button variant="contained" component={Link} to="/create-class">
        {t.createFirst}
      </Button>
      <Button variant="outlined" component={Link} to="/import">
        {t.import}
      </Button>
    </CanAccess>
  );
  return (
    <EmptyState title={t.none} icon={LayoutGrid} action={starts}>
      {t.howToStart}
    </EmptyState>
  );
}

function ClassPanel(): ReactElement {
  const { total } = useListContext();
  const isWide = useMediaQuery('(min-width: 1100px)', { noSsr: true });
  const inUse = useClassTypes().data?.flatMap(({ category }) => splitCategories(category)) ?? [];
  const categories = [...new Set([...CATEGORIES, ...inUse, ...LANGUAGES])].map((value) => ({
    value,
    label: categoryName(value),
  }));
  return (
    <Panel title={t.classes} subtitle={total ? common.classes(total) : undefined} flush>
      <Box sx={{ px: { xs: 2, sm: 2.5 }, pt: 0.5 }}>
        <FilterBar searches={t.searches}>
          <SelectInput source="classType" label={t.category} empty={common.all} options={categories} />
          <SelectInput
            source="status"
            label={common.status}
            empty={common.all}
            options={optionsFrom(CLASS_STATUS_NAMES)}
          />
          <DayInput source="day" empty={common.all} />
          <RoomInput source="roomId" empty={common.all} />
          <TermInput source="termId" empty={common.all} />
        </FilterBar>
      </Box>
      <ListResults<AdminClass> failure={t.classesFailed} noMatch={t.noMatch} empty={<NoClasses />} alwaysPaged>
        {(classes) => (isWide ? <ClassTable /> : <ClassCards classes={classes} />)}
      </ListResults>
    </Panel>
  );
}

export function ClassList(): ReactElement {
  return (
    <List resource="classes" sort={{ field: 'schedule', order: 'ASC' }}>
      <ClassPanel />
    </List>
  );
}
