import { Autocomplete, ListItemText, TextField } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useGetList } from 'react-admin';
import { t } from './texts.ts';
import { useDebounced } from './useDebounced.ts';

export interface SearchPickerProps<Item> {
  value: Item | null;
  onChange: (item: Item | null) => void;
  label?: string;
  error?: string;
  helperText?: string;
  /** A record that cannot be chosen. */
  exceptId?: string;
}

interface Source<Item> {
  resource: string;
  filterOf: (text: string) => Record<string, string | undefined>;
  perPage: number;
  nameOf: (item: Item) => string;
  detailOf: (item: Item) => string;
  placeholder: string;
}

/** Chooses one of more records than a select could hold, by searching on the server. */
export function SearchPicker<Item extends { id: string }>(props: SearchPickerProps<Item> & Source<Item>): ReactElement {
  const {
    value,
    onChange,
    label,
    error,
    helperText,
    exceptId,
    resource,
    filterOf,
    perPage,
    nameOf,
    detailOf,
    placeholder,
  } = props;
  const [typed, setTyped] = useState('');
  const found = useGetList<Item>(
    resource,
    { filter: filterOf(useDebounced(typed)), pagination: { page: 1, perPage } },
    { placeholderData: keepPreviousData },
  );
  const fault = error ?? (found.isError ? t.searchFailed : undefined);
  return (
    <Autocomplete
      value={value}
      onChange={(_event, item) => onChange(item)}
      onInputChange={(_event, input, reason) => setTyped(reason === 'input' ? input : '')}
      options={found.data ?? []}
      loading={found.isFetching}
      filterOptions={(options) => options.filter(({ id }) => id !== exceptId)}
      getOptionLabel={nameOf}
      getOptionKey={({ id }) => id}
      isOptionEqualToValue={(option, chosen) => option.id === chosen.id}
      noOptionsText={t.nothingFound}
      renderOption={({ key, ...option }, item) => (
        <li key={key} {...option}>
          <ListItemText primary={nameOf(item)} secondary={detailOf(item)} />
        </li>
      )}
      renderInput={(input) => (
        <TextField {...input} {...{ label, placeholder }} error={Boolean(fault)} helperText={fault ?? helperText} />
      )}
    />
  );
}
