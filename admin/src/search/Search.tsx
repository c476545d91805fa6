import { LIMITS } from '@contract/limits.ts';
import { Autocomplete, Box, ListSubheader, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Search as SearchIcon } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type RefObject } from 'react';
import { useNavigate } from 'react-router';
import { common } from '../i18n/common.ts';
import { Detail } from '../ui/page.tsx';
import { useDebounced } from '../ui/useDebounced.ts';
import { find, type GroupedHit } from './find.ts';
import { t } from './texts.ts';

/** `/` outside a field, or Ctrl+K anywhere, which an input method for Chinese leaves alone. */
function useShortcut(): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    function focus(event: KeyboardEvent): void {
      const isTyping = event.target instanceof Element && event.target.matches('input, textarea, select');
      if (event.ctrlKey || event.metaKey ? event.key !== 'k' : event.key !== '/' || isTyping) return;
      event.preventDefault();
      input.current?.focus();
    }
    document.addEventListener('keydown', focus);
    return () => document.removeEventListener('keydown', focus);
  }, []);
  return input;
}

export default function Search(): ReactElement {
  const navigate = useNavigate();
  const inputRef = useShortcut();
  const [typed, setTyped] = useState('');
  const wanted = typed.trim();
  const q = useDebounced(wanted);
  const found = useQuery({ queryKey: ['search', q], queryFn: () => find(q), enabled: q !== '', gcTime: 0 });
  // Never the hits of fewer letters, or a quick Enter would open the wrong family.
  const isCurrent = q === wanted;
  const nothing = found.isError ? t.failed : t.nothingFound;

  return (
    <Autocomplete<GroupedHit>
      value={null}
      onChange={(_event, hit) => hit && void navigate(hit.to)}
      inputValue={typed}
      onInputChange={(_event, text, reason) => setTyped(reason === 'input' ? text : '')}
      options={(isCurrent && found.data) || []}
      loading={wanted !== '' && (!isCurrent || found.isFetching)}
      loadingText={common.loading}
      noOptionsText={wanted ? nothing : t.prompt}
      filterOptions={(hits) => hits}
      groupBy={({ group }) => group}
      getOptionLabel={({ name }) => name}
      getOptionKey={({ to }) => to}
      autoHighlight
      blurOnSelect
      forcePopupIcon={false}
      sx={{ flex: { xs: '1 1 100%', md: '0 1 340px' }, order: { xs: -1, md: 0 } }}
      slotProps={{ listbox: { sx: { maxHeight: '70dvh' } } }}
      renderGroup={({ key, group, children }) => (
        <li key={key} role="group" aria-label={group}>
          <ListSubheader component="div" aria-hidden sx={{ top: -8, lineHeight: 2.4 }}>
            {group}
          </ListSubheader>
          <Box component="ul" role="none" sx={{ p: 0 }}>
            {children}
          </Box>
        </li>
      )}
      renderOption={({ key, ...option }, { name, details }) => (
        <li key={key} {...option}>
          <Box sx={{ minWidth: 0, typography: 'body2' }}>
            <strong>{name}</strong>
            <Detail parts={details} />
          </Box>
        </li>
      )}
      renderInput={({ slotProps, ...field }) => (
        <TextField
          {...field}
          inputRef={inputRef}
          placeholder={t.placeholder}
          slotProps={{
            input: { ...slotProps.input, startAdornment: <SearchIcon size={17} aria-hidden /> },
            htmlInput: {
              ...slotProps.htmlInput,
              'aria-label': t.label,
              'aria-keyshortcuts': '/ Control+K',
              maxLength: LIMITS.name,
            },
          }}
        />
      )}
    />
  );
}
